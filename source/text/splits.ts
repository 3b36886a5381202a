// The second lesson's picture: the numbers that were left, grouped by the score that a guess would get.

import type {ReviewedTurn} from '../coach/turn.js';
import {allFits, fewNumbers, type Rows} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {score} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import type {Group} from '../solver/groups.js';

/** Too many numbers are only counted. */
export type SplitGroup = Group & Readonly<{numbers?: Code[]}>;

/** The largest group is first. */
export type Split = Readonly<{guess: Code; groups: SplitGroup[]}>;

/** For the played guess and a better one, if there was one: the lesson's, or else the best. */
export function splitsOf({row, slip, figures}: ReviewedTurn, {rules, clues}: Rows): Split[] {
  const [better, betterGroups] =
    slip?.tip === 'tell-apart' ? [slip.instead, slip.groups] : [figures.best, figures.groups.best];
  const left = figures.before <= fewNumbers ? allFits(rules, clues.slice(0, row - 1)) : undefined;
  const split = (guess: Code, groups: Group[]): Split => ({
    guess,
    groups: groups.map((group) => ({
      ...group,
      numbers: left?.filter((each) => score(each, guess) === group.score),
    })),
  });
  return [split(figures.guess, figures.groups.played), split(better, betterGroups)].slice(
    0,
    better === figures.guess ? 1 : 2,
  );
}

/** For the second lesson in line mode: a line for each group, or one for all their sizes. */
export function splitLines(turn: ReviewedTurn, rows: Rows, t: Messages): string[] {
  if (turn.slip?.tip !== 'tell-apart') return [];
  return splitsOf(turn, rows).flatMap(({guess, groups}) => [
    t.coach.scoresOf(guess),
    ...(groups[0].numbers
      ? groups.map(({score, numbers}) => `  ${score}  ${numbers?.join(t.separator)}`)
      : [`  ${groups.map(({score, size}) => t.coach.wouldGet(size, score)).join(t.separator)}`]),
  ]);
}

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

/** For the played guess and the better one, on a turn whose guess told few numbers apart. */
export function splitsOf({row, slip, figures}: ReviewedTurn, {rules, clues}: Rows): Split[] {
  if (slip?.tip !== 'tell-apart') return [];
  const left = figures.before <= fewNumbers ? allFits(rules, clues.slice(0, row - 1)) : undefined;
  const split = (guess: Code, groups: Group[]): Split => ({
    guess,
    groups: groups.map((group) => ({
      ...group,
      numbers: left?.filter((each) => score(each, guess) === group.score),
    })),
  });
  return [split(figures.guess, figures.groups.played), split(slip.instead, slip.groups)];
}

/** For line mode: a line for each group, or one for all their sizes. */
export function splitLines(turn: ReviewedTurn, rows: Rows, t: Messages): string[] {
  return splitsOf(turn, rows).flatMap(({guess, groups}) => [
    t.coach.scoresOf(guess),
    ...(groups[0].numbers
      ? groups.map(({score, numbers}) => `  ${score}  ${numbers?.join(t.separator)}`)
      : [`  ${groups.map(({score, size}) => t.coach.wouldGet(size, score)).join(t.separator)}`]),
  ]);
}

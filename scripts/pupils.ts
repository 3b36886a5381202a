import {nextPick, withPick} from '../source/coach/tally.js';
import {type Clue, fewNumbers, packedFits, type Rows} from '../source/engine/clues.js';
import {type Code, type Random, unpack} from '../source/engine/code.js';
import {type Draft, emptyDraft} from '../source/engine/draft.js';
import type {Rules} from '../source/engine/rules.js';
import {score} from '../source/engine/score.js';
import {groupsOf} from '../source/solver/groups.js';
import {computerGuess} from '../source/solver/opponent.js';

// Simulated players. All open with 1234.

export type Pupil = (rules: Rules, clues: readonly Clue[], random: Random) => Code;

export const pupils = {
  forgetful: (rules, clues, random) => computerGuess(rules, clues, 'easy', random),
  fitting: (rules, clues, random) => computerGuess(rules, clues, 'normal', random),
  building: (rules, clues, random) => followTally({rules, clues}, random).number,
  counting: (rules, clues, random) =>
    countGroups(rules, clues) ?? computerGuess(rules, clues, 'normal', random),
} satisfies Record<string, Pupil>;

/** The second lesson, as far as it can be done by eye: among few numbers left, the one whose largest group is smallest. */
function countGroups(rules: Rules, clues: readonly Clue[]): Code | undefined {
  const left = packedFits(rules, clues);
  if (left.length > fewNumbers) return undefined;
  const largest = left.map((guess) => groupsOf(left, guess, rules.length)[0].size);
  return unpack(left[largest.indexOf(Math.min(...largest))], rules.length);
}

/** A player who does only what the tally says, picks at random among its offers, and takes a pick back when it is stuck. */
export function followTally(rows: Rows, random: Random): {number: Code; takenBack: number} {
  const tried = new Set<Draft>();
  const drafts = [emptyDraft(rows.rules)];
  for (let takenBack = 0; ; ) {
    const draft = drafts[drafts.length - 1];
    const next = nextPick(draft, rows);
    if (next.is === 'fits') return {number: draft, takenBack};
    const open = (next.is === 'offer' ? next.picks : [])
      .map((pick) => withPick(draft, pick))
      .filter((each) => !tried.has(each));
    if (open.length > 0) drafts.push(open[random(open.length)]);
    else {
      tried.add(draft);
      drafts.pop();
      takenBack++;
    }
  }
}

export function pupilGame(pupil: Pupil, rules: Rules, secret: Code, random: Random): Clue[] {
  const clues: Clue[] = [];
  while (clues.length < rules.turns && clues.at(-1)?.guess !== secret) {
    const guess = clues.length === 0 ? '1234'.slice(0, rules.length) : pupil(rules, clues, random);
    clues.push({guess, score: score(secret, guess)});
  }
  return clues;
}

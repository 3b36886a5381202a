import type {NumberedClue} from '../engine/clues.js';
import {type Draft, gap} from '../engine/draft.js';
import {marksOf, pegsOf, rightIn} from '../engine/score.js';

/** How a draft breaks a row. The row has `count` of this `kind`, and the draft has these `digits` of it so. */
export type Breach = Readonly<{row: number; kind: 'right' | 'a' | 'b'; count: number; digits: string[]}>;

/** The plainest thing to say of a number that does not fit this row, or of a draft that gives it too many. */
export function breachOf(draft: Draft, {row, guess, score}: NumberedClue): Breach {
  const marks = marksOf(draft, guess);
  const counting = (kind: Breach['kind'], count: number): Breach => ({
    row,
    kind,
    count,
    digits: [...guess].filter((_, offset) =>
      kind === 'right' ? marks[offset] !== 'miss' : marks[offset] === kind,
    ),
  });
  const [right, a, b] = [
    counting('right', rightIn(score)),
    counting('a', pegsOf(score).a),
    counting('b', pegsOf(score).b),
  ];
  // Too few is no fault while the draft has a gap, which may still be filled with one more.
  const isOff = ({count, digits}: Breach): boolean =>
    digits.length > count || (digits.length < count && !draft.includes(gap));
  return (right.count > 0 && a.count === 0 ? [a, right] : [right, a]).find(isOff) ?? b;
}

import type {Clue} from '../engine/clues.js';
import type {Rules} from '../engine/rules.js';
import {type Review, type ReviewOptions, review} from './review.js';
import type {ReviewedTurn} from './turn.js';
import {type Walkthrough, walkthroughOf} from './walkthrough.js';

/** The turn to learn from is the `lesson`. */
export type TaughtReview = Review & Readonly<{lesson?: ReviewedTurn; walkthrough?: Walkthrough}>;

export function reviewWithLesson(
  rules: Rules,
  clues: readonly Clue[],
  options?: ReviewOptions,
): TaughtReview {
  const reviewed = review(rules, clues, options);
  const {turns} = reviewed;
  const lesson = lessonOf(turns);
  const isMissed = turns.at(-1)?.mark !== 'found' || lesson?.figures.before === 1;
  return {...reviewed, lesson, walkthrough: isMissed ? walkthroughOf(rules, clues, turns) : undefined};
}

/** The broken row whose mending gains most, or else the last certain win that was given up. */
export function lessonOf(turns: ReviewedTurn[]): ReviewedTurn | undefined {
  const gainOf = ({slip}: ReviewedTurn): number => (slip?.tip === 'fit' ? slip.gain : 0);
  const worst = turns.toSorted((one, other) => gainOf(other) - gainOf(one)).at(0);
  return worst && gainOf(worst) > 0 ? worst : turns.findLast(({slip}) => slip);
}

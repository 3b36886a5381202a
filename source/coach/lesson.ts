import type {Clue} from '../engine/clues.js';
import type {Rules} from '../engine/rules.js';
import {type Review, type ReviewOptions, review} from './review.js';
import type {ReviewedTurn} from './turn.js';
import {type Walkthrough, walkthroughOf} from './walkthrough.js';

/** The turn to learn from is the `lesson`. A puzzle has no turns, and a `walkthrough` instead. */
export type TaughtReview = Review & Readonly<{lesson?: ReviewedTurn; walkthrough?: Walkthrough}>;

export function reviewWithLesson(
  rules: Rules,
  clues: readonly Clue[],
  options?: ReviewOptions,
): TaughtReview {
  const reviewed = review(rules, clues, options);
  const {turns} = reviewed;
  return {
    ...reviewed,
    lesson: lessonOf(turns),
    walkthrough: turns.length === 0 ? walkthroughOf(rules, clues) : undefined,
  };
}

/** The broken row whose mending gains most, or else the last certain win that was given up, or else a sweep. */
export function lessonOf(turns: ReviewedTurn[]): ReviewedTurn | undefined {
  const breaking = turns
    .flatMap((turn) => (turn.slip?.tip === 'fit' ? {turn, ...turn.slip} : []))
    .sort((one, other) => other.gain - one.gain);
  return (
    breaking.find(({sweepCost}) => !sweepCost)?.turn ??
    turns.findLast(({slip}) => slip?.tip === 'tell-apart') ??
    breaking.at(0)?.turn
  );
}

import type {Clue} from '../engine/clues.js';
import type {Rules} from '../engine/rules.js';
import {type Review, type ReviewOptions, review} from './review.js';
import {isCostly, type Slip} from './tips.js';
import type {ReviewedTurn} from './turn.js';
import {type Walkthrough, walkthroughOf} from './walkthrough.js';

/** The turn to learn from is the `lesson`. A puzzle has no turns, and a `walkthrough` instead. */
export type TaughtReview = Review & Readonly<{lesson?: ReviewedTurn; walkthrough?: Walkthrough}>;

/** On the `hinted` rows, the guess was one that a hint gave. */
export type LessonOptions = ReviewOptions & Readonly<{hinted?: readonly number[]}>;

export function reviewWithLesson(
  rules: Rules,
  clues: readonly Clue[],
  options: LessonOptions = {},
): TaughtReview {
  const reviewed = review(rules, clues, options);
  const {turns} = reviewed;
  return {
    ...reviewed,
    lesson: lessonOf(turns, options.hinted),
    walkthrough: turns.length === 0 ? walkthroughOf(rules, clues) : undefined,
  };
}

/** Of the first kind of slip that the game has, the one that cost most. A guess that a hint gave is never the lesson. */
export function lessonOf(turns: ReviewedTurn[], hinted: readonly number[] = []): ReviewedTurn | undefined {
  return turns
    .flatMap((turn) =>
      turn.slip && !hinted.includes(turn.row) ? {turn, rank: rankOf(turn.slip), ...turn.slip} : [],
    )
    .sort((one, other) => one.rank - other.rank || other.behind - one.behind)
    .at(0)?.turn;
}

/** A costly broken row, a guess that told few numbers apart, a cheap broken row, and last a sweep, which guides teach. */
function rankOf(slip: Slip): number {
  if (slip.tip === 'tell-apart') return slip.lostWin ? 1 : 2;
  if (slip.isSweep) return 4;
  return isCostly(slip) ? 0 : 3;
}

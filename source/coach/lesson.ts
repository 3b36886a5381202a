import type {Clue} from '../engine/clues.js';
import type {Rules} from '../engine/rules.js';
import {type Review, type ReviewedTurn, type ReviewOptions, review} from './review.js';
import type {Tip} from './tips.js';
import {isMistake} from './verdict.js';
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
  const isMissed = !turns.at(-1)?.isWin || lesson?.before === 1;
  return {...reviewed, lesson, walkthrough: isMissed ? walkthroughOf(rules, clues, turns) : undefined};
}

/** The worst slip of the tip whose slips gain most, added up; or else the worst mistake. */
export function lessonOf(turns: ReviewedTurn[]): ReviewedTurn | undefined {
  const gainOf = ({slip}: ReviewedTurn): number => slip?.gain ?? 0;
  const totalFor = (tip?: Tip): number =>
    turns.reduce((sum, turn) => sum + (turn.slip?.tip === tip ? gainOf(turn) : 0), 0);
  const [worstSlip] = turns
    .filter(({slip}) => slip)
    .sort((one, other) => totalFor(other.slip?.tip) - totalFor(one.slip?.tip) || gainOf(other) - gainOf(one));
  return worstSlip ?? greatestLoss(turns.filter(({verdict, isWin}) => isMistake(verdict) && !isWin));
}

/** In a tie, the earliest. Nothing if no turn is below best. */
export function greatestLoss(turns: ReviewedTurn[]): ReviewedTurn | undefined {
  return turns
    .filter(({loss}) => loss > 0)
    .sort((one, other) => other.loss - one.loss)
    .at(0);
}

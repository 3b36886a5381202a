import {type Beliefs, countSteps, type Deduction, deduce, type Wish} from '../coach/deduction/deduce.js';
import {evidenceOf} from '../coach/deduction/evidence.js';
import {reviewWithLesson, type TaughtReview} from '../coach/lesson.js';
import {type Start, setPuzzle} from '../coach/puzzle.js';
import {type Played, retry, reviewRow} from '../coach/retry.js';
import {type Cost, costOf, type ReviewedTurn} from '../coach/review.js';
import {allFits, type Clue} from '../engine/clues.js';
import type {Code, Random} from '../engine/code.js';
import type {Move, Position} from '../engine/game.js';
import type {Level} from '../engine/modes.js';
import type {Rules} from '../engine/rules.js';
import type {Difficulty, Step} from '../engine/steps.js';
import {type Advice, advise} from '../solver/advice.js';
import {computerGuess, evilAnswer} from '../solver/opponent.js';
import {parOf} from '../solver/proof.js';
import {fewNumbers} from '../solver/solve.js';

/** All that a game may ask of the solver. No request has room for a secret, so it cannot cheat. */
export type SolverRequest = Readonly<
  // A hint is a deduction if there is one, and otherwise advice.
  | (Position & Beliefs & {type: 'hint'})
  | (Position & Beliefs & {type: 'deduction'; wish: Wish})
  | (Position & {type: 'advice' | 'suggestion'})
  | (Position & {type: 'guess'; level: Level})
  | (Position & {type: 'answer'; guess: Code})
  | {type: 'review'; rules: Rules; strict: boolean; given: number; boards: (readonly Clue[])[]}
  | (Played & {type: 'retry'; row?: number})
  | (Played & {type: 'verdict'})
  | {type: 'cost'; rules: Rules; clues: readonly Clue[]}
  | {type: 'par'; rules: Rules}
  | {type: 'puzzle'; rules: Rules; difficulty: Difficulty}
>;

export type SolverReply = Readonly<
  | {type: 'deduction'; deduction?: Deduction}
  | {type: 'advice'; advice: Advice; steps?: Step[]}
  | {type: 'suggestion'; advice: Advice; numbers?: Code[]}
  | {type: 'move'; move: Move}
  | {type: 'review'; reviews: TaughtReview[]}
  | {type: 'retry'; start?: Start; first?: ReviewedTurn}
  | {type: 'verdict'; turn: ReviewedTurn}
  | {type: 'cost'; cost: Cost}
  | {type: 'par'; par?: number}
  | {type: 'puzzle'; start?: Start}
>;

/** Aborting the signal says that the reply is no longer wanted; it may then never come. */
export type AskSolver = (request: SolverRequest, signal?: AbortSignal) => Promise<SolverReply>;

export function respond(request: SolverRequest, random: Random): SolverReply {
  const {rules} = request;
  switch (request.type) {
    case 'deduction':
      return {type: 'deduction', deduction: deduce(rules, request.clues, request, request.wish)};
    case 'hint': {
      const deduction = deduce(rules, request.clues, request);
      if (deduction) return {type: 'deduction', deduction};
      const steps =
        request.clues.length > 0 ? countSteps(evidenceOf(rules, request.clues), request.told) : [];
      return {type: 'advice', advice: advise(rules, request.clues, request), steps};
    }
    case 'advice':
      return {type: 'advice', advice: advise(rules, request.clues, request)};
    case 'suggestion': {
      const advice = advise(rules, request.clues, request);
      const numbers = advice.split.possible <= fewNumbers ? allFits(rules, request.clues) : undefined;
      return {type: 'suggestion', advice, numbers};
    }
    case 'guess': {
      const guess = computerGuess(rules, request.clues, request.level, random);
      return {type: 'move', move: {type: 'guess', guess}};
    }
    case 'answer':
      return {type: 'move', move: {type: 'answer', score: evilAnswer(rules, request.clues, request.guess)}};
    case 'review':
      return {
        type: 'review',
        reviews: request.boards.map((clues) => reviewWithLesson(rules, clues, request)),
      };
    case 'puzzle':
      return {type: 'puzzle', start: setPuzzle(rules, request.difficulty, random)};
    case 'retry':
      return {type: 'retry', ...retry(request, request.row, random)};
    case 'verdict':
      return {type: 'verdict', turn: reviewRow(request, request.clues.length)};
    case 'cost':
      return {type: 'cost', cost: costOf(rules, request.clues)};
    case 'par':
      return {type: 'par', par: parOf(rules)};
  }
}

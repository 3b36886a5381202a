import type {Clue} from '../engine/clues.js';
import type {Code, Random} from '../engine/code.js';
import type {Fact, Move} from '../engine/game.js';
import type {Level} from '../engine/modes.js';
import type {Rules} from '../engine/rules.js';
import {type Advice, advise} from './advice.js';
import {type Deduction, deduce} from './deduce.js';
import {computerGuess, evilAnswer} from './opponent.js';
import {parOf} from './proof.js';
import {type Review, review} from './review.js';

type Position = Readonly<{rules: Rules; clues: readonly Clue[]}>;

/** All that a game may ask of the solver. No request has room for a secret, so it cannot cheat. */
export type SolverRequest = Readonly<
  | (Position & {type: 'deduction'; strict: boolean; known: Fact[]})
  | (Position & {type: 'advice'; strict: boolean})
  | (Position & {type: 'guess'; level: Level})
  | (Position & {type: 'answer'; guess: Code})
  | {type: 'review'; rules: Rules; strict: boolean; boards: (readonly Clue[])[]}
  | {type: 'par'; rules: Rules}
>;

export type SolverReply = Readonly<
  | {type: 'deduction'; deduction: Deduction}
  | {type: 'advice'; advice: Advice}
  | {type: 'move'; move: Move}
  | {type: 'review'; reviews: Review[]}
  | {type: 'par'; par?: number}
>;

/** Aborting the signal says that the reply is no longer wanted; it may then never come. */
export type AskSolver = (request: SolverRequest, signal?: AbortSignal) => Promise<SolverReply>;

export function respond(request: SolverRequest, random: Random): SolverReply {
  const {rules} = request;
  switch (request.type) {
    case 'deduction': {
      const deduction = deduce(rules, request.clues, request.known);
      return deduction ? {type: 'deduction', deduction} : respond({...request, type: 'advice'}, random);
    }
    case 'advice': {
      const {clues, strict} = request;
      return {type: 'advice', advice: advise(rules, clues, {turnsLeft: rules.turns - clues.length, strict})};
    }
    case 'guess': {
      const guess = computerGuess(rules, request.clues, request.level, random);
      return {type: 'move', move: {type: 'guess', guess}};
    }
    case 'answer':
      return {type: 'move', move: {type: 'answer', score: evilAnswer(rules, request.clues, request.guess)}};
    case 'review':
      return {type: 'review', reviews: request.boards.map((clues) => review(rules, clues, request.strict))};
    case 'par':
      return {type: 'par', par: parOf(rules)};
  }
}

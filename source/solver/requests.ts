import type {Clue} from '../engine/clues.js';
import type {Code, Random} from '../engine/code.js';
import type {Fact, Move} from '../engine/game.js';
import type {Level} from '../engine/modes.js';
import type {Rules} from '../engine/rules.js';
import {type Advice, advise} from './advice.js';
import {type Deduction, deduce} from './deduce.js';
import {computerGuess, evilAnswer} from './opponent.js';
import {type Review, review} from './review.js';

/** All that a game may ask of the solver. No request has room for a secret, so it cannot cheat. */
export type SolverRequest = Readonly<{rules: Rules; clues: readonly Clue[]}> &
  Readonly<
    | {type: 'deduction'; strict: boolean; known: Fact[]}
    | {type: 'advice'; strict: boolean}
    | {type: 'review'; strict: boolean}
    | {type: 'guess'; level: Level}
    | {type: 'answer'; guess: Code}
  >;

export type SolverReply = Readonly<
  | {type: 'deduction'; deduction: Deduction}
  | {type: 'advice'; advice: Advice}
  | {type: 'review'; review: Review}
  | {type: 'move'; move: Move}
>;

export function respond(request: SolverRequest, random: Random): SolverReply {
  const {rules, clues} = request;
  switch (request.type) {
    case 'deduction': {
      const deduction = deduce(rules, clues, request.known);
      return deduction ? {type: 'deduction', deduction} : respond({...request, type: 'advice'}, random);
    }
    case 'advice': {
      const constraints = {turnsLeft: rules.turns - clues.length, strict: request.strict};
      return {type: 'advice', advice: advise(rules, clues, constraints)};
    }
    case 'review':
      return {type: 'review', review: review(rules, clues, request.strict)};
    case 'guess':
      return {
        type: 'move',
        move: {type: 'guess', guess: computerGuess(rules, clues, request.level, random)},
      };
    case 'answer':
      return {type: 'move', move: {type: 'answer', score: evilAnswer(rules, clues, request.guess)}};
  }
}

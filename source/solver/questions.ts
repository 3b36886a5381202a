import type {Clue} from '../engine/clues.js';
import type {Code, Random} from '../engine/code.js';
import type {Level} from '../engine/game.js';
import type {Fact, Move} from '../engine/move.js';
import type {Rules} from '../engine/rules.js';
import {type Advice, advise} from './advice.js';
import {type Deduction, deduce} from './deduce.js';
import {computerGuess, evilAnswer} from './opponent.js';
import {type Review, review} from './review.js';

/** All that a game may ask of the solver. No question has room for a secret, so it cannot cheat. */
export type Question = Readonly<{rules: Rules; clues: readonly Clue[]}> &
  Readonly<
    | {type: 'deduction'; strict: boolean; known: Fact[]}
    | {type: 'advice'; strict: boolean}
    | {type: 'review'; strict: boolean}
    | {type: 'guess'; level: Level}
    | {type: 'answer'; guess: Code}
  >;

export type Answer = Readonly<
  | {type: 'deduction'; deduction: Deduction}
  | {type: 'advice'; advice: Advice}
  | {type: 'review'; review: Review}
  | {type: 'move'; move: Move}
>;

export function answer(question: Question, random: Random): Answer {
  const {rules, clues} = question;
  switch (question.type) {
    case 'deduction': {
      const deduction = deduce(rules, clues, question.known);
      return deduction ? {type: 'deduction', deduction} : answer({...question, type: 'advice'}, random);
    }
    case 'advice': {
      const constraints = {turnsLeft: rules.turns - clues.length, strict: question.strict};
      return {type: 'advice', advice: advise(rules, clues, constraints)};
    }
    case 'review':
      return {type: 'review', review: review(rules, clues, question.strict)};
    case 'guess':
      return {
        type: 'move',
        move: {type: 'guess', guess: computerGuess(rules, clues, question.level, random)},
      };
    case 'answer':
      return {type: 'move', move: {type: 'answer', score: evilAnswer(rules, clues, question.guess)}};
  }
}

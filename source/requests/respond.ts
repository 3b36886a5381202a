import {deduce} from '../coach/deduction/deduce.js';
import {guessHint} from '../coach/guess-hint.js';
import {reviewWithLesson} from '../coach/lesson.js';
import {setPuzzle} from '../coach/puzzle.js';
import {retry, reviewRow} from '../coach/retry.js';
import {costOf} from '../coach/review.js';
import {allFits} from '../engine/clues.js';
import type {Random} from '../engine/code.js';
import {advise} from '../solver/advice.js';
import {computerGuess, evilAnswer} from '../solver/opponent.js';
import {parOf} from '../solver/proof.js';
import {fewNumbers} from '../solver/solve.js';
import type {OnTurn, Reply, RequestType, SolverRequest} from './requests.js';

export function respond<Type extends RequestType>(
  request: SolverRequest<Type>,
  random: Random,
  onTurn?: OnTurn,
): Reply<Type> {
  return responders[request.type](request, random, onTurn);
}

const responders: {
  [Type in RequestType]: (request: SolverRequest<Type>, random: Random, onTurn?: OnTurn) => Reply<Type>;
} = {
  hint(request) {
    const deduction = deduce(request.rules, request.clues, request);
    return deduction ? {deduction} : {hint: guessHint(request)};
  },
  deduction: (request) => deduce(request.rules, request.clues, request, request.wish),
  advice: guessHint,
  suggestion(request) {
    const advice = advise(request.rules, request.clues, request);
    return {
      advice,
      numbers: advice.possible <= fewNumbers ? allFits(request.rules, request.clues) : undefined,
    };
  },
  guess: ({rules, clues, level}, random) => computerGuess(rules, clues, level, random),
  answer: ({rules, clues, guess}) => evilAnswer(rules, clues, guess),
  review: ({rules, boards, strict, given}, _, onTurn) =>
    boards.map((clues) => reviewWithLesson(rules, clues, {strict, given, onTurn})),
  retry: (request, random) => retry(request, request.row, random),
  verdict: (request) => reviewRow(request, request.clues.length),
  puzzle: ({rules, difficulty}, random) => setPuzzle(rules, difficulty, random),
  cost: ({rules, clues, strict}) => costOf(rules, clues, strict),
  par: ({rules}) => parOf(rules) ?? null,
};

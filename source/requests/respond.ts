import {deduce} from '../coach/deduction/deduce.js';
import {guessHint} from '../coach/guess-hint.js';
import {reviewWithLesson} from '../coach/lesson.js';
import {setPuzzle} from '../coach/puzzle.js';
import {retry} from '../coach/retry.js';
import {costOf, review} from '../coach/review.js';
import type {ReviewedTurn} from '../coach/turn.js';
import {allFits, fewNumbers} from '../engine/clues.js';
import type {Random} from '../engine/code.js';
import {advise} from '../solver/advice.js';
import {computerGuess, evilAnswer} from '../solver/opponent.js';
import {parOf} from '../solver/proof.js';
import type {OnTurn, Reply, RequestType, SolverRequest} from './requests.js';

/** The turns that were last reviewed. Remembering them changes no answer. */
const memory = new Map<string, ReviewedTurn>();
const mostRemembered = 400;

export function respond<Type extends RequestType>(
  request: SolverRequest<Type>,
  random: Random,
  onTurn?: OnTurn,
): Reply<Type> {
  for (const key of [...memory.keys()].slice(0, -mostRemembered)) memory.delete(key);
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
  review: ({rules, boards, strict, given, hinted}, _, onTurn) =>
    boards.map((clues) => reviewWithLesson(rules, clues, {strict, given, hinted, onTurn, memory})),
  prepare({rules, boards, strict, given}) {
    for (const clues of boards) review(rules, clues, {strict, given, memory});
  },
  retry: (request, random) => retry({...request, memory}, request.row, random),
  verdict: ({rules, clues, strict, given}) => review(rules, clues, {strict, given, memory}).turns[0],
  puzzle: ({rules, difficulty}, random) => setPuzzle(rules, difficulty, random),
  cost: ({rules, clues, strict}) => costOf(review(rules, clues, {strict, memory})),
  par: ({rules}) => parOf(rules) ?? null,
};

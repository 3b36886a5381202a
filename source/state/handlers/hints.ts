import type {Beliefs, Deduction} from '../../coach/deduction/deduce.js';
import {isFact} from '../../engine/claims.js';
import {correctionsFor} from '../../engine/clues.js';
import {parseCode} from '../../engine/code.js';
import {isAssisted, isPuzzle, type Move, mainBoard, positionOf} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import type {Step} from '../../engine/steps.js';
import {type Match, shownNotes} from '../../match/match.js';
import {notedClaims} from '../../match/notes.js';
import type {Advice} from '../../solver/advice.js';
import type {State} from '../state.js';
import {emitAlone, reject, request} from '../updates.js';
import {withMatch} from './moves.js';
/** The first hint of a turn is a deduction, and the second a guess. A puzzle has only steps. */
export function askForHint(state: State): State {
  const {game} = state.match;
  if (isPuzzle(game)) return askForMore(state);
  const last = game.moves.findLast((move) => move.type !== 'hint' || !move.isCheck);
  return request(state, {
    type: last?.type === 'hint' ? 'advice' : 'hint',
    ...positionOf(game),
    ...beliefsOf(state.match),
  });
}

export function askForMore(state: State): State {
  return request(state, {
    type: 'deduction',
    wish: isPuzzle(state.match.game) ? 'step' : 'more',
    ...positionOf(state.match.game),
    ...beliefsOf(state.match),
  });
}

function beliefsOf(match: Match): Beliefs {
  return {
    told: mainBoard(match.game).hints.flatMap(({steps}) => steps),
    noted: notedClaims(shownNotes(match)),
  };
}

export function receiveDeduction(state: State, deduction?: Deduction): State {
  if (!deduction) return emitAlone(state, {type: isPuzzle(state.match.game) ? 'last-step' : 'no-deduction'});
  const [first, ...others] = deduction.facts.flatMap(({rows: _, ...claim}) => (isFact(claim) ? claim : []));
  const moves = [{fact: first, steps: deduction.steps}, ...others.map((fact) => ({fact}))];
  return emitAlone(record(state, moves), {type: 'deduced', deduction});
}

/** The suggestion shows in an empty box, but what was typed during the wait is not thrown away. */
export function receiveAdvice(state: State, advice: Advice, steps?: Step[]): State {
  const {guess} = advice;
  const input = state.input === state.pendingRequest.input ? '' : state.input;
  const {clues, hints} = mainBoard(state.match.game);
  const isRepeated = hints.at(-1)?.guess === guess && hints.at(-1)?.after === clues.length;
  const hinted = isRepeated ? state : record(state, [{guess, steps}]);
  return emitAlone(
    {...hinted, input, suggestion: guess},
    {type: 'advised', advice, steps, isFirst: !hints.some((hint) => hint.guess)},
  );
}

/** Whether a number fits every row. It takes no turn, and the number stays in the box. */
export function check(state: State, {text}: {text: string}): State {
  const {game} = state.match;
  const guess = parseCode(game.rules, text);
  if (!guess.ok) return reject(state, guess.problem);
  const [objection] = correctionsFor(guess.value, mainBoard(game).clues);
  const assisted = isAssisted(game) ? state : record(state, [{isCheck: true}]);
  return emitAlone(assisted, {type: 'checked', guess: guess.value, objection});
}

/** Any of these moves marks the game as assisted. */
function record(state: State, hints: Omit<Extract<Move, {type: 'hint'}>, 'type'>[]): State {
  const game = applyMoves(
    state.match.game,
    hints.map((hint): Move => ({type: 'hint', ...hint})),
  );
  return game.ok ? withMatch(state, {...state.match, game: game.value}) : state;
}

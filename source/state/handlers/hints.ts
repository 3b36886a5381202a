import type {Beliefs, Deduction} from '../../coach/deduction/deduce.js';
import {correctionsFor} from '../../engine/clues.js';
import {parseCode} from '../../engine/code.js';
import {isAssisted, isPuzzle, type Move, mainBoard, positionOf} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import type {Step} from '../../engine/steps.js';
import {type Match, shownNotes} from '../../match/match.js';
import {notedClaims, noteKey, withMark} from '../../match/notes.js';
import type {Advice} from '../../solver/advice.js';
import type {Argument, State} from '../state.js';
import {hasHadHint, hintInHand, isLong, nextHint} from '../stepping.js';
import {emitAlone, reject, request} from '../updates.js';
import {withMatch} from './moves.js';
import {withNotes} from './notes.js';
/** The first hint of a turn is a deduction, and the second a guess. A puzzle has only steps. */
export function askForHint(state: State, argument: Argument): State {
  const {game} = state.match;
  const next = argument.from === 'line' ? undefined : nextHint(state);
  if (isPuzzle(game) || next === 'step') return askForMore(state, argument);
  const type = hasHadHint(game) || next === 'secret' ? 'advice' : 'hint';
  return request(state, {type, ...positionOf(game), ...beliefsOf(state.match)});
}

/** It stops at either end. */
export function moveInHint(state: State, step: number): State {
  const [at, steps] = hintInHand(state)?.place ?? [];
  if (!at || !steps || at + step < 1 || at + step > steps) return state;
  return {
    ...state,
    hintStep: at + step - 1,
    messagePage: 0,
    events: state.events.filter(({type}) => type === 'deduced'),
  };
}

/** Line mode has had every step of a hint at once. */
export function askForMore(state: State, {from}: Argument): State {
  const stepped = from === 'line' ? state : moveInHint(state, 1);
  if (stepped !== state) return stepped;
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
  const read = {...state, hintStep: undefined};
  if (!deduction) return emitAlone(read, {type: isPuzzle(state.match.game) ? 'last-step' : 'no-deduction'});

  const {steps, wrongNotes} = deduction;
  const [first, ...others] = deduction.facts.map(({digit, is, place}) => ({digit, is, place}));
  const notes = wrongNotes.reduce(
    (kept, {digit, place}) => withMark(kept, noteKey(digit, place), undefined),
    state.match.notes,
  );
  const hinted = record(withNotes(read, notes), [{fact: first, steps}, ...others.map((fact) => ({fact}))]);
  return emitAlone({...hinted, hintStep: isLong(steps) ? 0 : undefined}, {type: 'deduced', deduction});
}

/** The suggestion shows in an empty box, but what was typed during the wait is not thrown away. */
export function receiveAdvice(state: State, advice: Advice, steps?: Step[]): State {
  const {guess} = advice;
  const input = state.input === state.pendingRequest.input ? '' : state.input;
  const {clues, hints} = mainBoard(state.match.game);
  const isRepeated = hints.at(-1)?.guess === guess && hints.at(-1)?.after === clues.length;
  const hinted = isRepeated ? state : record(state, [{guess, steps}]);
  return emitAlone(
    {...hinted, input, suggestion: guess, hintStep: undefined},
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

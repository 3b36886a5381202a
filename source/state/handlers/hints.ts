import {type Claim, isFact} from '../../engine/claims.js';
import type {Move} from '../../engine/game.js';
import {mainBoard} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import type {Match} from '../../match/match.js';
import {shownNotes} from '../../match/match.js';
import {notedClaims, withClaim} from '../../match/notes.js';
import type {Advice} from '../../solver/advice.js';
import type {Beliefs, Deduction} from '../../solver/deduction/deduce.js';
import type {Count} from '../../solver/deduction/steps.js';
import type {GameEvent} from '../events.js';
import type {State} from '../state.js';
import {emitAlone, positionOf, request} from '../updates.js';
import {withMatch} from './moves.js';

/** The first hint of a turn is a deduction, and the second a guess. */
export function askForHint(state: State): State {
  const {game} = state.match;
  const type = game.moves.at(-1)?.type === 'hint' ? 'advice' : 'hint';
  return request(state, {type, ...positionOf(game), ...beliefsOf(state.match)});
}

export function askForMore(state: State): State {
  return request(state, {type: 'deduction', ...positionOf(state.match.game), ...beliefsOf(state.match)});
}

function beliefsOf(match: Match): Beliefs {
  return {told: mainBoard(match.game).proven, noted: notedClaims(shownNotes(match))};
}

/** Marks the game as assisted, and writes what the hint proves into its moves and its notes. */
function recordHint(state: State, proven: readonly Claim[] = []): State {
  const {game, notes} = state.match;
  const moves = proven
    .filter(isFact)
    .map(({digit, is, place}): Move => ({type: 'hint', fact: {digit, is, place}}));
  const isMarked = moves.length > 0 || game.moves.at(-1)?.type === 'hint';
  const hinted = applyMoves(game, isMarked ? moves : [{type: 'hint'}]);
  return hinted.ok
    ? withMatch(state, {
        ...state.match,
        game: hinted.value,
        notes: proven.filter((claim) => !isFact(claim)).reduce(withClaim, notes),
      })
    : state;
}

export function receiveDeduction(state: State, deduction?: Deduction): State {
  const event: GameEvent = deduction ? {type: 'deduced', deduction} : {type: 'no-deduction'};
  return emitAlone(recordHint(state, deduction?.proven), event);
}

/** The suggestion shows in an empty box, but what was typed during the wait is not thrown away. */
export function receiveAdvice(state: State, advice: Advice, count?: Count): State {
  const input = state.input === state.pendingRequest.input ? '' : state.input;
  return emitAlone({...recordHint(state), input, suggestion: advice.guess}, {type: 'advised', advice, count});
}

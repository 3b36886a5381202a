// Questions to the solver that the player asks, and the solver's answers.

import {type Claim, isFact} from '../../engine/claims.js';
import type {Move} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import type {Match} from '../../match/match.js';
import {notedClaims, withClaim} from '../../match/notes.js';
import type {Beliefs} from '../../solver/deduction/deduce.js';
import type {SolverReply} from '../../solver/requests.js';
import type {State} from '../state.js';
import {cancelRequest, emit, emitAlone, positionOf, request, setInput} from '../updates.js';
import {computerMove, withMatch} from './moves.js';
import {receiveReviews} from './review.js';

/** The first hint of a turn is a deduction, and the second a guess. */
export function askForHint(state: State): State {
  const {game} = state.match;
  const type = game.moves.at(-1)?.type === 'hint' ? 'advice' : 'hint';
  return request(state, {type, ...positionOf(game), ...beliefsOf(state.match)});
}

export function askForMore(state: State): State {
  return request(state, {type: 'deduction', ...positionOf(state.match.game), ...beliefsOf(state.match)});
}

function beliefsOf({game, notes}: Match): Beliefs {
  return {
    told: game.moves.flatMap((move) => (move.type === 'hint' && move.fact) || []),
    noted: notedClaims(notes),
  };
}

export function receive(state: State, requestId: number, reply: SolverReply): State {
  if (requestId !== state.pendingRequest.requestId) return state;
  const answered = cancelRequest(state);
  switch (reply.type) {
    case 'move':
      return computerMove(answered, reply.move);
    case 'deduction': {
      const {deduction} = reply;
      return emitAlone(
        recordHint(answered, deduction?.proven),
        deduction ? {type: 'deduced', deduction} : {type: 'no-deduction'},
      );
    }
    case 'advice': {
      // The suggestion shows in an empty box, but what was typed during the wait is not thrown away.
      const cleared = state.input === state.pendingRequest.input ? setInput(answered, '') : answered;
      return emitAlone(
        {...recordHint(cleared), suggestion: reply.advice.guess},
        {type: 'advised', advice: reply.advice, count: reply.count},
      );
    }
    case 'suggestion':
      return emit({...answered, suggestion: reply.advice.guess}, {...reply, type: 'suggested'});
    case 'review':
      return receiveReviews(answered, reply.reviews);
    case 'par':
      return answered;
  }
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
    ? withMatch(state, {...state.match, game: hinted.value, notes: proven.reduce(withClaim, notes)})
    : state;
}

// Questions to the solver that the player asks, and the solver's answers.

import type {Fact} from '../../engine/game.js';
import {applyMove} from '../../engine/move.js';
import {notedFacts} from '../../match/notes.js';
import type {SolverReply} from '../../solver/requests.js';
import {hintIsOnItsWay} from '../selectors.js';
import type {State} from '../state.js';
import {cancelRequest, emitAlone, request, setInput} from '../updates.js';
import {computerMove, withMatch} from './moves.js';
import {receiveReviews} from './review.js';

/** The first hint of a turn is a deduction, and the second a guess. */
export function askForHint(state: State): State {
  if (hintIsOnItsWay(state)) return state;
  const {rules, strict, boards, moves} = state.match.game;
  const position = {rules, strict, clues: boards[0].clues};
  if (moves.at(-1)?.type === 'hint') return request(state, {type: 'advice', ...position});

  const told = moves.flatMap((move) => (move.type === 'hint' && move.fact) || []);
  return request(state, {type: 'deduction', ...position, known: [...told, ...notedFacts(state.match.notes)]});
}

export function receive(state: State, requestId: number, reply: SolverReply): State {
  if (requestId !== state.pendingRequest.requestId) return state;
  const answered = cancelRequest(state);
  switch (reply.type) {
    case 'move':
      return computerMove(answered, reply.move);
    case 'deduction': {
      const {rows: _, ...fact} = reply.deduction;
      return emitAlone(recordHint(answered, fact), {type: 'deduced', deduction: reply.deduction});
    }
    case 'advice': {
      // The suggestion shows in an empty box, but what was typed during the wait is not thrown away.
      const cleared = state.input === state.pendingRequest.input ? setInput(answered, '') : answered;
      return emitAlone(
        {...recordHint(cleared), suggestion: reply.advice.guess},
        {type: 'advised', advice: reply.advice},
      );
    }
    case 'review':
      return receiveReviews(answered, reply.reviews);
    case 'par':
      return answered;
  }
}

function recordHint(state: State, fact?: Fact): State {
  const {game} = state.match;
  const hinted = applyMove(game, {type: 'hint', fact});
  const isNews = game.moves.at(-1)?.type !== 'hint';
  return hinted.ok && isNews ? withMatch(state, {...state.match, game: hinted.value}) : state;
}

// The tally of the player's own draft.

import {type NextPick, nextPick} from '../coach/tally.js';
import {isOneOf} from '../engine/arrays.js';
import {type Draft, gap} from '../engine/draft.js';
import {type Board, type Game, mainBoard, positionOf} from '../engine/game.js';
import {type Notes, noteKey, withHints} from '../match/notes.js';
import {numberIn} from './box.js';
import {isCheckOn, phaseOf} from './context.js';
import {isOnStep, offeredGuess} from './hint-in-hand.js';
import type {State} from './state.js';

/** The draft whose tally is shown, if one is. */
export function talliedDraft(state: State): Draft | undefined {
  const {game} = state.match;
  if (!isCheckOn(state) || !isOneOf(phaseOf(state), 'guessing', 'assisting')) return undefined;
  const text = numberIn(state.ui.box) || (offeredGuess(state) ?? '');
  return text.padEnd(game.rules.length, gap);
}

/** Whether the check speaks of that draft. It does not of a hint's step, or of a test that the hint has given. */
export function checksDraft(state: State): boolean {
  const draft = talliedDraft(state);
  return draft !== undefined && !isOnStep(state) && draft !== state.ui.suggestion;
}

/** By board, for its latest draft. A frame asks several times, and so does a key that only moves the caret. */
const remembered = new WeakMap<Board, {draft: Draft; next: NextPick}>();

/** For a draft that the rules allow. */
export function nextPickIn(game: Game, draft: Draft): NextPick {
  const board = mainBoard(game);
  const known = remembered.get(board);
  if (known?.draft === draft) return known.next;
  const next = heedingHints(nextPick(draft, positionOf(game)), withHints({}, board.hints, game.rules));
  remembered.set(board, {draft, next});
  return next;
}

/** What a hint has crossed out is offered only if nothing else is. */
function heedingHints(next: NextPick, proven: Notes): NextPick {
  if (next.is !== 'offer') return next;
  const picks = next.picks.filter(
    ({digit, offset}) => proven[digit] !== 'no' && proven[noteKey(digit, offset + 1)] !== 'no',
  );
  return picks.length > 0 ? {...next, picks} : next;
}

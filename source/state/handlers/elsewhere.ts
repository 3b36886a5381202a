import {parseCode} from '../../engine/code.js';
import {type Draft, parseDraft} from '../../engine/draft.js';
import {type Game, type Move, mainBoard} from '../../engine/game.js';
import {applyMoves, movesOf} from '../../engine/move.js';
import {findClues, tidyArgument} from '../../engine/notation/clue-list.js';
import {withoutSeparators} from '../../engine/notation/normalize.js';
import {parseScore, readScore} from '../../engine/notation/score.js';
import type {State} from '../state.js';
import {emit, emitAlone, withTurn} from '../updates.js';
import {fix} from './corrections.js';
import {afterHumanMove, heldBy, humanMove, leaveOut} from './moves.js';

// Entries of a game that is played somewhere else.

/** The entry may be a guess, a score, or whole rows. A score alone is for the guess that is `offered`. */
export function submitFromElsewhere(state: State, entry: string, offered: Draft): State {
  const moves = movesIn(entry, state.match.game, offered);
  const [first] = moves;
  const isSentAgain = first.type === 'guess' && withoutSeparators(first.guess) === state.turn.restored;
  return isSentAgain ? sendAgain(state, moves.slice(1)) : playAll(state, moves);
}

function movesIn(entry: string, game: Game, offered: Draft): Move[] {
  const [{rules}, {waiting}] = [game, mainBoard(game)];
  const answer: Move = {type: 'answer', score: entry};
  const isGuess = parseCode(rules, entry).ok;
  // Two digits may be a guess as well as a score. They are the score that is awaited, if they can be.
  if (waiting && (isGuess ? parseScore(rules, entry).ok : readScore(entry))) return [answer];
  if (offered && readScore(entry) && /[\p{L}+/]/u.test(entry))
    return [{type: 'guess', guess: offered}, answer];

  const clues = findClues(tidyArgument(entry));
  if (parseDraft(rules, entry).ok || !clues.ok)
    return waiting && !isGuess ? [answer] : [{type: 'guess', guess: entry}];
  return clues.value.clues.flatMap(movesOf);
}

/** The restored row is on the board already, so all that it can still change is its score. */
function sendAgain(state: State, [answer, ...later]: Move[]): State {
  const {clues} = mainBoard(state.match.game);
  const row = clues.length;
  if (later.length > 0) return playAll(state, later);
  if (answer?.type === 'answer') return fix(state, row, answer.score);
  return emitAlone(withTurn(state, {input: '', selectedRow: row}), {
    type: 'guessed',
    turn: row,
    guess: clues[row - 1].guess,
  });
}

/** Whatever comes before a refused move is kept, and the rows after it are said to be left out. */
function playAll(state: State, moves: Move[]): State {
  const played = applyMoves(state.match.game, moves);
  if (played.ok) return afterHumanMove(state, played.value);
  const {index, cause, before} = played.problem;
  const later = rowsIn(moves.slice(index + 1));
  const kept = index > 0 && afterHumanMove(state, before);
  const refused = kept
    ? emit(withTurn(kept, {held: heldBy(before, moves[index], cause) ?? kept.turn.held}), {
        type: 'rejected',
        problem: cause,
      })
    : humanMove(state, moves[0]);
  return later.length > 0 ? leaveOut(refused, later) : refused;
}

function rowsIn(moves: Move[]): {guess: string; score: string}[] {
  return moves.flatMap((move, index) => {
    const answer = moves[index + 1];
    return move.type === 'guess' && answer?.type === 'answer' ? {guess: move.guess, score: answer.score} : [];
  });
}

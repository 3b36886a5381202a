import {
  type Board,
  type Game,
  isPuzzle,
  isSolved,
  mainBoard,
  outcome,
  revealedSecret,
  triesOf,
  turnsTaken,
  winningBoard,
} from '../engine/game.js';
import {isBetweenPeople} from '../engine/modes.js';
import type {Messages} from '../i18n/en/index.js';
import type {State} from '../state/state.js';

/** How a finished game ended: a few words to set large, and a sentence on each board. */
export function describeEnding(game: Game, t: Messages): {headline: string; details: string[]} {
  return {
    headline: headlineOf(game, t),
    details: game.boards.map((board) => describeBoard(game, board, t)),
  };
}

function describeBoard(game: Game, board: Board, t: Messages): string {
  const secret = revealedSecret(game, board);
  const turns = turnsTaken(game, board);
  const isFound = secret !== undefined && isSolved(game, board);
  if (isPuzzle(game)) return isFound ? t.puzzle.solved(secret, triesOf(game)) : t.solve.answer(secret ?? '');
  if (board.guesser === 'computer') return isFound ? t.ending.found(secret, turns) : t.ending.unfound(turns);
  if (isBetweenPeople(board))
    return t.ending.player(t.players[board.guesser], secret, isFound ? turns : undefined);
  if (secret === undefined) return t.ending.unsolved(turns);
  if (isFound) return t.ending.won(secret, turns);
  return t.ending[board.secret ? 'lost' : 'evaded'](secret, turns);
}

function headlineOf(game: Game, t: Messages): string {
  const board = mainBoard(game);
  const winner = winningBoard(game)?.guesser;
  if (winner && isBetweenPeople(board))
    return t.wins(t.players[winner], game.givenUpBy && t.players[game.givenUpBy]);
  if (game.givenUpBy) return t.headline.gaveUp;
  if (isPuzzle(game)) return t.headline.solved;
  if (board.guesser === 'computer') return isSolved(game, board) ? t.headline.found : t.headline.stumped;
  return winner === 'computer' ? t.headline.beaten : t.headline[outcome(game) ?? 'lost'];
}

/** In versus, once a round has been won. */
export function roundsText({match, rounds: {player1 = 0, player2 = 0}}: State, t: Messages): string {
  return isBetweenPeople(mainBoard(match.game)) && player1 + player2 > 0 ? t.rounds(player1, player2) : '';
}

import {
  type Board,
  type Game,
  gaveUp,
  humanGuesses,
  isSolved,
  outcome,
  revealedSecret,
} from '../engine/game.js';
import type {Messages} from '../i18n/index.js';

/** How a finished game ended: a few words to set large, and a sentence on each board. */
export function describeEnding(game: Game, t: Messages): {headline: string; details: string[]} {
  return {
    headline: t.headline[kindOfEnding(game)],
    details: game.boards.map((board) => describeBoard(game, board, t)),
  };
}

function describeBoard(game: Game, board: Board, t: Messages): string {
  const secret = revealedSecret(game, board);
  const turns = board.clues.length;
  const isFound = secret !== undefined && isSolved(game, board);
  if (board.guesser === 'computer') return isFound ? t.ending.found(secret, turns) : t.ending.unfound(turns);
  if (isFound) return t.ending.won(secret, turns);
  return t.ending[board.secret ? 'lost' : 'evaded'](secret ?? '', turns);
}

function kindOfEnding(game: Game): keyof Messages['headline'] {
  const result = outcome(game) ?? 'lost';
  if (gaveUp(game)) return 'gaveUp';
  if (!humanGuesses(game)) return result === 'won' ? 'found' : 'stumped';
  return result === 'lost' && game.boards.length > 1 ? 'beaten' : result;
}

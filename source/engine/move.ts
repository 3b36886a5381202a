import {type Clue, type Correction, correctionsFor, firstFit, suspectRows} from './clues.js';
import {type Code, type CodeProblem, parseCode} from './code.js';
import {type Board, type Due, due, type Game, isPuzzle, type Move} from './game.js';
import {hintsAfter, withClues} from './kept-hints.js';
import {isPlayedElsewhere, isScoredByHand} from './modes.js';
import {parseScore, type ScoreProblem} from './notation/score.js';
import {accept, type Result, refuse} from './result.js';
import {score, winningScore} from './score.js';

export type MoveProblem =
  | CodeProblem
  | ScoreProblem
  | {reason: 'already-guessed'; row: number}
  | ({reason: 'ruled-out'; guess: Code} & Correction)
  | {reason: 'contradiction'; suspects: number[]}
  | {reason: 'no-such-row'; rows: number}
  | {reason: 'out-of-turn'};

/** A move as it is recorded, and the board after it. */
type Recorded = Result<{move: Move; board: Board}, MoveProblem>;

/** The one way in which a game changes, whether it is being played or loaded. */
export function applyMove(game: Game, move: Move): Result<Game, MoveProblem> {
  const awaited = due(game);
  if (!awaited || !isAllowed(game, awaited, move)) return refuse({reason: 'out-of-turn'});
  const played = play(game, awaited.board, move);
  if (!played.ok) return played;
  return accept({
    ...game,
    boards: game.boards.map((board) => (board === awaited.board ? played.value.board : board)),
    moves: [...game.moves, played.value.move],
    // The computer never gives up, though a person may while it thinks.
    givenUpBy: move.type === 'give-up' ? (awaited.by === 'computer' ? 'human' : awaited.by) : undefined,
  });
}

export function applyMoves(
  game: Game,
  moves: readonly Move[],
): Result<Game, {cause: MoveProblem; index: number; before: Game}> {
  let current = game;
  for (const [index, move] of moves.entries()) {
    const next = applyMove(current, move);
    if (!next.ok) return refuse({cause: next.problem, index, before: current});
    current = next.value;
  }
  return accept(current);
}

/** A row that was played elsewhere, which may still lack its score. */
export function movesOf({guess, score}: {guess: string; score?: string}): Move[] {
  return [{type: 'guess', guess}, ...(score === undefined ? [] : [{type: 'answer', score} as const])];
}

function isAllowed(game: Game, turn: Due, {type}: Move): boolean {
  if (type === 'miss') return isPuzzle(game);
  if (type === 'give-up') return true;
  if (type === 'hint') return turn.move === 'guess' && turn.by === 'human';
  if (type === 'fix' || type === 'undo') return isScoredByHand(turn.board) && turn.by !== 'computer';
  // A guess that was copied wrongly from another game can be replaced until it has its score.
  if (type === 'guess' && isPlayedElsewhere(turn.board)) return true;
  return type === turn.move;
}

function play(game: Game, board: Board, move: Move): Recorded {
  switch (move.type) {
    case 'hide': {
      const secret = parseCode(game.rules, move.secret);
      if (!secret.ok) return secret;
      return accept({move: {...move, secret: secret.value}, board: {...board, secret: secret.value}});
    }
    case 'guess':
      return guessOn(game, board, move.guess);
    case 'answer': {
      const scored = rescore(game, board, [{row: board.clues.length + 1, score: move.score}]);
      if (!scored.ok) return scored;
      return accept({move: {...move, score: scored.value.rows[0].score}, board: scored.value.board});
    }
    case 'fix': {
      const scored = rescore(game, board, move.rows);
      return scored.ok
        ? accept({move: {...move, rows: scored.value.rows}, board: scored.value.board})
        : scored;
    }
    case 'undo': {
      const last = board.clues.at(-1);
      if (!last) return refuse({reason: 'no-such-row', rows: 0});
      return accept({
        move,
        board: {...withClues(game.rules, board, board.clues.slice(0, -1)), waiting: last.guess},
      });
    }
    case 'hint':
      return accept({move, board: {...board, hints: hintsAfter(board, move)}});
    case 'miss':
    case 'give-up':
      return accept({move, board});
  }
}

function guessOn(game: Game, board: Board, text: string): Recorded {
  const parsed = parseCode(game.rules, text);
  if (!parsed.ok) return parsed;
  const guess = parsed.value;

  const row = board.clues.findIndex((clue) => clue.guess === guess) + 1;
  if (row > 0 && !isPuzzle(game)) return refuse({reason: 'already-guessed', row});

  const mustFit = isPuzzle(game) || (game.strict && board.guesser !== 'computer');
  const [objection] = mustFit ? correctionsFor(guess, board.clues) : [];
  if (objection) return refuse({reason: 'ruled-out', guess, ...objection});

  const move: Move = {type: 'guess', guess};
  if (board.secret === undefined) return accept({move, board: {...board, waiting: guess}});
  return accept({
    move,
    board: {...board, clues: [...board.clues, {guess, score: score(board.secret, guess)}]},
  });
}

/** Sets the scores of some rows, the waiting guess's included, as long as a number still fits them all. */
function rescore(
  {rules}: Game,
  board: Board,
  typed: readonly {row: number; score: string}[],
): Result<{rows: Correction[]; board: Board}, MoveProblem> {
  const guesses = [...board.clues.map((clue) => clue.guess), ...(board.waiting ? [board.waiting] : [])];
  const clues: Clue[] = [...board.clues];
  const rows: Correction[] = [];
  for (const {row, score: text} of typed) {
    const guess: Code | undefined = guesses[row - 1];
    if (guess === undefined) return refuse({reason: 'no-such-row', rows: guesses.length});
    const parsed = parseScore(rules, text);
    if (!parsed.ok) return parsed;
    clues[row - 1] = {guess, score: parsed.value};
    rows.push({row, score: parsed.value});
  }
  if (!firstFit(rules, clues)) return refuse({reason: 'contradiction', suspects: suspectRows(rules, clues)});

  // A corrected row may turn out to have won, and then the game ended there.
  const winningRow = clues.findIndex((clue) => clue.score === winningScore(rules)) + 1;
  return accept({
    rows,
    board: {...withClues(rules, board, clues.slice(0, winningRow || undefined)), waiting: undefined},
  });
}

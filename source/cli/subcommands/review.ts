import {reviewWithLesson} from '../../coach/lesson.js';
import type {ReviewedTurn} from '../../coach/turn.js';
import {walkthroughOf} from '../../coach/walkthrough.js';
import {type Game, isPuzzle, isSolved, type Move, mainBoard, newGame, positionOf} from '../../engine/game.js';
import {hintedRows} from '../../engine/kept-hints.js';
import {applyMoves, movesOf} from '../../engine/move.js';
import {limits} from '../../engine/rules.js';
import type {Messages} from '../../i18n/en/index.js';
import {reviewAsJson} from '../../line/json-shapes.js';
import {Saves} from '../../system/saves.js';
import {sanitize, sentences} from '../../text/format.js';
import {describeProblem} from '../../text/problems.js';
import {givenLines, solutionLines} from '../../text/puzzle.js';
import {reviewLines} from '../../text/review.js';
import {rulesOf, savedGameOf, secretOf} from '../game-options.js';
import {type Invocation, UsageError} from '../invocation.js';
import {printAnswer, withProgress} from '../output.js';
import {type ClueList, clueLines, mentionUnreadInput, otherReading, readClues} from '../read-clues.js';

export async function reviewGame(invocation: Invocation): Promise<void> {
  const {flags, operands, t} = invocation;
  const isSaved = flags.secret === undefined && operands.length === 0;
  if (!isSaved && flags.game !== undefined) throw new UsageError(t.usageError.reviewForms);
  if (isSaved && flags.game === undefined) mentionUnreadInput(invocation);
  const list = isSaved || flags.secret !== undefined ? undefined : await readClues(invocation);
  const game = isSaved
    ? await savedGameOf(invocation)
    : list
      ? gameOfClues(list, invocation)
      : gameOfGuesses(invocation);
  if (!game) return answerWithoutGame(invocation);

  const board = mainBoard(game);
  const reviewed = withProgress(invocation.io, (show) => {
    const showAfter = (row: number): void =>
      show(t.reviewing(Math.min(row + 1, board.clues.length), board.clues.length));
    const onTurn = ({row}: ReviewedTurn): void => showAfter(row);
    showAfter(0);
    return reviewWithLesson(game.rules, board.clues, {
      strict: game.strict,
      hinted: hintedRows(board),
      onTurn,
    });
  });
  printAnswer(invocation, reviewAsJson(reviewed, game, board, t), [
    ...(list ? clueLines(list, t) : []),
    ...reviewLines(reviewed, game, board, t),
  ]);
}

/** Someone who has only solved puzzles gets the solution of the last. */
async function answerWithoutGame(invocation: Invocation): Promise<void> {
  const {folder, t} = invocation;
  const puzzle = (folder ? await new Saves(folder).finished() : []).findLast(({game}) =>
    isPuzzle(game),
  )?.game;
  const walkthrough = puzzle && walkthroughOf(puzzle.rules, puzzle.given);
  const message = walkthrough ? t.onlyPuzzles : t.nothingToReview;
  const solution =
    puzzle && walkthrough
      ? [...givenLines(puzzle, t), '', ...solutionLines(walkthrough, positionOf(puzzle), t)]
      : [];
  printAnswer(invocation, {par: null, turns: [], lesson: null, message}, [message, ...solution]);
}

function gameOfGuesses(invocation: Invocation): Game {
  const {flags, operands, t} = invocation;
  const rules = rulesOf(invocation);
  const start = newGame({mode: 'solo', rules, strict: flags.strict ?? false}, secretOf(invocation, rules));
  if (operands.length === 0) throw new UsageError(t.usageError.reviewForms);
  const moves = operands.map((guess): Move => ({type: 'guess', guess}));
  return replay(start, moves, operands, t);
}

function gameOfClues(list: ClueList, invocation: Invocation): Game {
  const {rules, clues} = list;
  const start = newGame({mode: 'assist', rules, strict: invocation.flags.strict ?? false});
  const written = clues.flatMap(({guess, score}) => [`${guess}=${score}`, `${guess}=${score}`]);
  return replay(start, clues.flatMap(movesOf), written, invocation.t, list);
}

/** `written` has, for each move, the text that an error about it names. */
function replay(start: Game, moves: Move[], written: string[], t: Messages, list?: ClueList): Game {
  const game = applyMoves(start, moves);
  if (game.ok) return game.value;
  const {cause, index, before} = game.problem;
  const whyOver = isSolved(before, mainBoard(before))
    ? t.refused['game-over']
    : t.usageError.tooManyTurns(start.rules.turns, limits.turns.max);
  const problem = cause.reason === 'out-of-turn' ? whyOver : describeProblem(cause, start.rules, t);
  throw new UsageError(
    t.usageError.about(
      sanitize(written[index]),
      sentences(t, problem, cause.reason === 'contradiction' && list && otherReading(list, t)),
    ),
  );
}

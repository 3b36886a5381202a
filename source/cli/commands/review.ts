import {type Game, humanGuesses, type Move, mainBoard, newGame} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import {reviewAsJson} from '../../line/json.js';
import {review} from '../../solver/review.js';
import {Saves} from '../../system/saves.js';
import {describeProblem} from '../../text/describe.js';
import {sanitize} from '../../text/format.js';
import {glyphsFor} from '../../text/glyphs.js';
import {reviewLines} from '../../text/review.js';
import {type Invocation, UsageError} from '../context.js';
import {usageOf} from '../flags.js';
import {rulesOf, secretOf} from '../game-options.js';
import {printAnswer} from '../output.js';

export function reviewGame(invocation: Invocation): void {
  const {flags, operands, folder, settings, t} = invocation;
  const game =
    flags.secret === undefined && operands.length === 0
      ? new Saves(folder).finished().findLast((match) => humanGuesses(match.game))?.game
      : gameOf(invocation);
  if (game) {
    const reviewed = review(game.rules, mainBoard(game).clues, game.strict);
    printAnswer(invocation, reviewAsJson(reviewed), reviewLines(reviewed, t, glyphsFor(settings)));
  } else {
    printAnswer(invocation, {par: null, turns: [], message: t.nothingToReview}, [t.nothingToReview]);
  }
}

function gameOf(invocation: Invocation): Game {
  const {flags, operands, t} = invocation;
  const rules = rulesOf(invocation);
  const secret = secretOf(invocation, rules);
  if (!secret || operands.length === 0) throw new UsageError(t.usageError.badArguments(usageOf('review')));

  const start = newGame({mode: 'solo', rules, strict: flags.strict ?? false}, secret);
  const game = applyMoves(
    start,
    operands.map((guess): Move => ({type: 'guess', guess})),
  );
  if (game.ok) return game.value;
  const {cause, index} = game.problem;
  const problem = cause.reason === 'out-of-turn' ? t.refused.gameOver : describeProblem(cause, rules, t);
  throw new UsageError(t.usageError.about(sanitize(operands[index]), problem));
}

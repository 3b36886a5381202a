import {type Game, type Move, mainBoard, newGame} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import {reviewAsJson} from '../../line/json.js';
import {countedMatches} from '../../match/statistics.js';
import {reviewWithLesson} from '../../solver/lesson.js';
import {forWords} from '../../state/selectors.js';
import {Saves} from '../../system/saves.js';
import {describeProblem} from '../../text/describe.js';
import {sanitize} from '../../text/format.js';
import {glyphsFor} from '../../text/glyphs.js';
import {reviewLines} from '../../text/review.js';
import {badValue, type Invocation, UsageError} from '../context.js';
import {usageOf} from '../flags.js';
import {rulesOf, secretOf, wholeNumber} from '../game-options.js';
import {printAnswer} from '../output.js';

export async function reviewGame(invocation: Invocation): Promise<void> {
  const {flags, operands, settings, t} = invocation;
  const isGiven = flags.secret !== undefined || operands.length > 0;
  if (isGiven && flags.game !== undefined) throw new UsageError(t.usageError.badArguments(usageOf('review')));
  const game = isGiven ? gameOf(invocation) : await savedGame(invocation);
  if (game) {
    const reviewed = reviewWithLesson(game.rules, mainBoard(game).clues, game.strict);
    printAnswer(
      invocation,
      reviewAsJson(reviewed),
      reviewLines(forWords(reviewed, mainBoard(game)), game.rules, t, glyphsFor(settings)),
    );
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

async function savedGame({flags, folder, t}: Invocation): Promise<Game | undefined> {
  const history = countedMatches(await new Saves(folder).finished());
  const match = history[(wholeNumber(flags.game) ?? 1) - 1];
  if (match || flags.game === undefined) return match?.game;
  throw badValue('game', flags.game, t.usageError.gameNumber(history.length), t);
}

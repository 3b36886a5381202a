import {type Game, humanGuesses, newGame} from '../engine/game.js';
import {applyMoves, type Move} from '../engine/move.js';
import {reviewAsJson} from '../line/json.js';
import {describeRejection} from '../messages/describe.js';
import {echo} from '../messages/format.js';
import {glyphsFor} from '../messages/glyphs.js';
import {reviewLines} from '../messages/review-text.js';
import {review} from '../solver/review.js';
import {Saves} from '../system/saves.js';
import {type Call, WrongCall} from './call.js';
import {usageOf} from './grammar.js';
import {printAnswer} from './output.js';
import {rulesOf, secretOf} from './setup.js';

export function reviewGame(call: Call): void {
  const {flags, operands, folder, settings, t} = call;
  const game =
    flags.secret === undefined && operands.length === 0
      ? new Saves(folder).finished().findLast((match) => humanGuesses(match.game))?.game
      : gameOf(call);
  if (game) {
    const reviewed = review(game.rules, game.boards[0].clues, game.strict);
    printAnswer(call, reviewAsJson(reviewed), reviewLines(reviewed, t, glyphsFor(settings)));
  } else {
    printAnswer(call, {par: null, turns: [], message: t.nothingToReview}, [t.nothingToReview]);
  }
}

function gameOf(call: Call): Game {
  const {flags, operands, t} = call;
  const rules = rulesOf(call);
  const secret = secretOf(call, rules);
  if (!secret || operands.length === 0) throw new WrongCall(t.wrongCall.badArguments(usageOf('review')));

  const start = newGame({mode: 'solo', rules, strict: flags.strict ?? false}, secret);
  const game = applyMoves(
    start,
    operands.map((guess): Move => ({type: 'guess', guess})),
  );
  if (game.ok) return game.value;
  const {refusal, index} = game.problem;
  const problem =
    refusal.reason === 'out-of-turn' ? t.refused.gameOver : describeRejection(refusal, rules, t);
  throw new WrongCall(t.wrongCall.about(echo(operands[index]), problem));
}

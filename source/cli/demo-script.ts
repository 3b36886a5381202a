// What a demo plays. All of it is checked before anything is shown.

import type {Code} from '../engine/code.js';
import {gap, parseDraft, placesIn} from '../engine/draft.js';
import {due, type Game, isSolved, mainBoard, newGame, positionOf, turnsTaken} from '../engine/game.js';
import {applyMove} from '../engine/move.js';
import {commandForLine} from '../line/parse.js';
import {classicSetup, type Setup} from '../match/match.js';
import type {DemoStep} from '../state/commands.js';
import {hasHadHint} from '../state/hint-in-hand.js';
import {sanitize} from '../text/format.js';
import {describeProblem} from '../text/problems.js';
import {gameShapingFlags} from './flags.js';
import {savedGameOf, setupOf} from './game-options.js';
import {type Invocation, UsageError} from './invocation.js';
import {wantsLineMode} from './subcommands/play.js';

export type Script = Readonly<{game: Setup; steps: DemoStep[]}>;

const guessing = (...guesses: Code[]): DemoStep[] =>
  guesses.map((guess) => ({command: 'submit', draft: guess}));

/** First the plain game, with a guess that forgets a row. Then a draft with its check, a win, and the lesson. */
const story: Script = {
  game: {...classicSetup, secret: '7305'},
  steps: [
    ...guessing('1234', '5678', '0367', '7036'),
    {command: 'check', draft: '7__5'},
    {command: 'check', draft: '7305'},
    ...guessing('7305'),
  ],
};

export async function scriptOf(invocation: Invocation): Promise<Script> {
  const {flags, operands, t} = invocation;
  const wantsReview =
    flags.game !== undefined && operands.length === 1 && commandForLine(operands[0])?.name === 'review';
  const setsGame =
    (operands.length > 0 && !wantsReview) || gameShapingFlags.some((flag) => flags[flag] !== undefined);
  if (flags.secret === undefined ? setsGame : flags.game !== undefined)
    throw new UsageError(t.usageError.demoForms);
  if (flags.secret !== undefined) {
    const setup = setupOf(invocation);
    const game = newGame(setup, setup.secret);
    return {game: setup, steps: operands.length > 0 ? stepsOf(game, invocation) : await solverSteps(game)};
  }
  const saved = flags.game === undefined ? undefined : await savedGameOf(invocation);
  // Line mode gives the lesson only when it is asked for.
  if (!saved)
    return wantsLineMode(invocation) ? {...story, steps: [...story.steps, {command: 'review'}]} : story;
  const {secret} = mainBoard(saved);
  // In evil the computer has no secret, but gives the same guesses the same scores.
  const setup: Setup = {
    ...classicSetup,
    mode: secret ? 'solo' : 'evil',
    rules: saved.rules,
    strict: saved.strict,
    secret,
  };
  const isOver = isSolved(saved, mainBoard(saved)) || turnsTaken(saved) === saved.rules.turns;
  const ending: DemoStep[] = isOver ? [{command: 'review'}] : [{command: 'giveUp'}, {command: 'review'}];
  return {game: setup, steps: [...stepsTaken(saved), ...(wantsReview ? ending : [])]};
}

/** The player's guesses and hints. A check is left out, since its number is not kept. */
function stepsTaken(saved: Game): DemoStep[] {
  const steps: DemoStep[] = [];
  let game = newGame(saved, mainBoard(saved).secret);
  for (const move of saved.moves) {
    if (move.type === 'guess' && due(game)?.by === 'human')
      steps.push({command: 'submit', draft: move.guess});
    if (move.type === 'hint' && !move.isCheck) {
      if (move.guess || (move.fact && !hasHadHint(game))) steps.push({command: 'hint'});
      // A move with no steps is a further fact of the same hint.
      else if (move.steps) steps.push({command: 'more'});
    }
    const played = applyMove(game, move);
    if (played.ok) game = played.value;
  }
  return steps;
}

function stepsOf(start: Game, {operands, t}: Invocation): DemoStep[] {
  let game = start;
  return operands.map((text, index): DemoStep => {
    const refusal = (problem: string): UsageError =>
      new UsageError(t.usageError.step(index + 1, sanitize(text), problem));
    const command = commandForLine(text)?.name;
    if (command === 'review') {
      if (due(game) || index < operands.length - 1) throw refusal(t.usageError.reviewLast);
      return {command};
    }
    if (!due(game)) throw refusal(t.usageError.gameEnded);
    if (!/[\p{N}_]/u.test(placesIn(text))) {
      if (command === 'hint' || command === 'more') return {command};
      throw refusal(t.usageError.notAStep);
    }
    const draft = parseDraft(game.rules, text);
    if (!draft.ok) throw refusal(describeProblem(draft.problem, game.rules, t));
    if (draft.value.includes(gap)) return {command: 'check', draft: draft.value};
    const played = applyMove(game, {type: 'guess', guess: text});
    if (!played.ok) throw refusal(describeProblem(played.problem, game.rules, t));
    game = played.value;
    return {command: 'submit', draft: draft.value};
  });
}

async function solverSteps(start: Game): Promise<DemoStep[]> {
  const {advise} = await import('./with-solver.js');
  let game = start;
  while (due(game)) {
    const position = positionOf(game);
    const played = applyMove(game, {
      type: 'guess',
      guess: advise(game.rules, position.clues, position).guess,
    });
    if (!played.ok) break;
    game = played.value;
  }
  return guessing(...mainBoard(game).clues.map(({guess}) => guess));
}

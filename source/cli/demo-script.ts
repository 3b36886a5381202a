// What a demo plays. All of it is checked before anything is shown.

import type {Code} from '../engine/code.js';
import {due, type Game, mainBoard, newGame, positionOf} from '../engine/game.js';
import {applyMove} from '../engine/move.js';
import {presets} from '../engine/rules.js';
import {commandForLine} from '../line/parse.js';
import {classicSetup, type Setup} from '../match/match.js';
import type {DemoStep} from '../state/commands.js';
import {sanitize} from '../text/format.js';
import {describeProblem} from '../text/problems.js';
import {gameShapingFlags} from './flags.js';
import {savedGameOf, setupOf} from './game-options.js';
import {type Invocation, UsageError} from './invocation.js';

/** The games in order. `again` goes on to the next. */
export type Script = Readonly<{games: Setup[]; steps: DemoStep[]}>;

const guessing = (...guesses: Code[]): DemoStep[] => guesses.map((guess) => ({command: 'submit', guess}));

/** The solver and the scores in it are the real ones. */
const story: Script = {
  games: [
    {...classicSetup, secret: '7305'},
    {
      ...classicSetup,
      mode: 'puzzle',
      rules: presets.short,
      difficulty: 'easy',
      secret: '042',
      given: [
        {guess: '682', score: '1A0B'},
        {guess: '614', score: '0A1B'},
        {guess: '206', score: '0A2B'},
        {guess: '738', score: '0A0B'},
        {guess: '780', score: '0A1B'},
      ],
    },
  ],
  steps: [
    ...guessing('1234', '5678', '1290'),
    {command: 'hint'},
    ...guessing('3705', '7305'),
    {command: 'review'},
    {command: 'again'},
    {command: 'hint'},
    {command: 'hint'},
    ...guessing('042'),
  ],
};

export async function scriptOf(invocation: Invocation): Promise<Script> {
  const {flags, operands, t} = invocation;
  const setsGame = operands.length > 0 || gameShapingFlags.some((flag) => flags[flag] !== undefined);
  if (flags.secret === undefined ? setsGame : flags.game !== undefined)
    throw new UsageError(t.usageError.demoForms);
  if (flags.secret !== undefined) {
    const setup = setupOf(invocation);
    const game = newGame(setup, setup.secret);
    return {games: [setup], steps: operands.length > 0 ? stepsOf(game, invocation) : await solverSteps(game)};
  }
  const saved = flags.game === undefined ? undefined : await savedGameOf(invocation);
  if (!saved) return story;
  const {secret, clues} = mainBoard(saved);
  // The evil host has no secret, but gives the same guesses the same scores.
  const setup: Setup = {
    ...classicSetup,
    mode: secret ? 'solo' : 'evil',
    rules: saved.rules,
    strict: saved.strict,
    secret,
  };
  return {games: [setup], steps: guessing(...clues.map(({guess}) => guess))};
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
    if (command === 'hint' || command === 'more') return {command};
    if (!/\p{N}/u.test(text)) throw refusal(t.usageError.notAStep);
    const played = applyMove(game, {type: 'guess', guess: text});
    if (!played.ok) throw refusal(describeProblem(played.problem, game.rules, t));
    game = played.value;
    return {command: 'submit', guess: mainBoard(game).clues.at(-1)?.guess};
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

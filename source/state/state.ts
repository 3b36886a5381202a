import type {Code} from '../engine/code.js';
import {due, humanGuesses} from '../engine/game.js';
import type {Answer, Question} from '../solver/questions.js';
import type {Review} from '../solver/review.js';
import type {CommandName} from './commands.js';
import type {Event, Rejection, Trouble} from './events.js';
import type {Match, Setup} from './match.js';
import type {Settings} from './settings.js';
import type {Statistics} from './statistics.js';

/** `input` is the key that was pressed, the text of the box, or the rest of the line. */
export type CommandAction = Readonly<{type: 'command'; name: CommandName; input: string}>;

export type Action =
  | CommandAction
  | Readonly<
      | {type: 'confirm'; action: CommandAction}
      | {type: 'typed'; text: string}
      | {type: 'caret'; by: number}
      | {type: 'rewrite'; text: string}
      | {type: 'reject'; rejection: Rejection}
      | {type: 'not-now'; word: string}
      // The outside world's replies to effects.
      | {type: 'opened'; match: Match; resumed: boolean}
      | {type: 'drawn'; secret: Code}
      | {type: 'answered'; ticket: number; answer: Answer}
      | {type: 'counted'; statistics: Statistics}
      | {type: 'trouble'; trouble: Trouble}
    >;

export type Effect = Readonly<
  | {type: 'announce'; event: Event}
  | {type: 'open'; setup: Setup}
  | {type: 'save'; match: Match}
  | {type: 'remember'; settings: Partial<Settings>}
  | {type: 'ask'; ticket: number; question: Question}
  | {type: 'draw' | 'count' | 'quit'}
>;

export type Screen = Readonly<
  | {name: 'notes'; place: number; digit: number}
  | {name: 'menu'; row: number; setup: Setup}
  | {name: 'review'; row: number; review?: Review}
  | {name: 'stats'; page: number; statistics?: Statistics}
  | {name: 'help'; page: number}
  | {name: 'share'; page: number}
  | {name: 'confirm'; action: CommandAction}
  | {name: 'telling'}
>;

/** The input box. A new `revision` says that the reducer wrote the text, and the caret is at its end. */
export type Box = Readonly<{text: string; behindCaret: number; revision: number}>;

export type State = Readonly<{
  match: Match;
  settings: Settings;
  /** What lies over the game, the topmost last. */
  screens: readonly Screen[];
  box: Box;
  /** The row of the history that the arrow keys have chosen. */
  chosenRow?: number;
  /** The hinted guess, which Enter plays from an empty box. */
  suggestion?: Code;
  /** What has happened since the player last acted. */
  said: readonly Event[];
  /** The rows that a hint or a refusal points at. They stay marked while the player acts on it. */
  cited: readonly number[];
  /** The latest question to the solver. An answer with another ticket is stale. */
  asked: Readonly<{ticket: number; waiting?: Question['type']; boxText?: string}>;
  /** What the last action asks of the outside world, in order. */
  effects: readonly Effect[];
}>;

export function initialState(match: Match, settings: Settings): State {
  const box = {text: '', behindCaret: 0, revision: 0};
  return {match, settings, screens: [], box, said: [], cited: [], asked: {ticket: 0}, effects: []};
}

export type Phase = 'hiding' | 'guessing' | 'scoring' | 'over';

/** What the keys mean at the moment. */
export type Context = Phase | Screen['name'];

export function phaseOf({match: {game}}: State): Phase {
  const turn = due(game);
  if (!turn) return 'over';
  if (turn.move === 'hide') return 'hiding';
  return humanGuesses(game) ? 'guessing' : 'scoring';
}

export function contextOf(state: State): Context {
  return state.screens.at(-1)?.name ?? phaseOf(state);
}

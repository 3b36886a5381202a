import type {Deduction} from '../coach/deduction/deduce.js';
import type {GuessHint} from '../coach/guess-hint.js';
import type {TaughtReview} from '../coach/lesson.js';
import type {ReviewedTurn} from '../coach/turn.js';
import type {Walkthrough} from '../coach/walkthrough.js';
import type {Clue, Correction} from '../engine/clues.js';
import type {Code, CodeProblem} from '../engine/code.js';
import type {Draft} from '../engine/draft.js';
import type {Board, Game} from '../engine/game.js';
import type {Seat} from '../engine/modes.js';
import type {MoveProblem} from '../engine/move.js';
import type {Score} from '../engine/score.js';
import type {Difficulty} from '../engine/steps.js';
import type {Day} from '../match/calendar.js';
import type {Statistics} from '../match/statistics.js';
import type {Advice} from '../solver/advice.js';
import type {CommandName} from './commands.js';

export type InputProblem =
  | MoveProblem
  | {reason: 'too-long' | 'long-paste' | 'missed-paste' | 'game-over' | 'nothing-to-undo'}
  | {reason: 'out-of-turn'; lacksGuess: true}
  | {reason: 'bad-paste'; cause?: CodeProblem}
  | {reason: 'future-date'; date: Day; latest: Day}
  | {reason: 'no-key'; key: string}
  | {reason: 'bad-code'; code: string}
  | {reason: 'no-such-row'; first: number; last: number}
  // A word is refused for the same reason as any other entry, but is called a word.
  | {reason: 'not-a-digit' | 'not-a-score' | 'game-over'; word: string; isCommand: boolean};

/** Something went wrong at the edge, and play goes on. */
export type Warning = Readonly<
  | {kind: 'unreadable'; files: string[]}
  | {kind: 'unwritable'; folder: string; cause: string}
  | {kind: 'set-aside'; file: string}
  | {kind: 'worker' | 'no-folder'}
>;

/** What could not be written even on leaving. `cause` is the system's code. */
export type Unsaved = Readonly<{what: 'game' | 'settings'; folder: string; cause: string}>;

/** `isFirst` says that this game has offered no guess before. */
export type GivenHint = GuessHint & Readonly<{isFirst: boolean}>;

/** A correction, and the score that the row had. */
export type Rescored = Correction & Readonly<{was: Score}>;

/** What the reducer has to tell the player. Line mode prints each; the full screen shows the latest. */
export type GameEvent = Readonly<
  | {type: 'start'; resumed: boolean}
  | {type: 'hidden'; by: Seat; drawn?: Code}
  | ({type: 'scored'; by: Seat; turn: number} & Clue)
  | {type: 'guessed'; turn: number; guess: Code}
  | {type: 'rejected'; problem: InputProblem}
  | {type: 'deduced'; deduction: Deduction}
  | ({type: 'advised'} & GivenHint)
  | {type: 'suggested'; advice: Advice; isFirst: boolean; numbers?: Code[]}
  | {type: 'checked'; draft: Draft}
  | ({type: 'fixed'} & Rescored)
  | {type: 'left-out'; entries: string[]}
  | {type: 'undone'; row: number}
  // `waiting` is the guess that has no score yet, with the one that it should get.
  | {type: 'corrections'; rows: Rescored[]; waiting?: Clue}
  | {type: 'review'; review: TaughtReview; board: Board}
  | {type: 'solution'; walkthrough: Walkthrough}
  | {type: 'verdict'; turn: ReviewedTurn}
  | {type: 'no-puzzle'; difficulty: Difficulty}
  | {type: 'challenge'; challengeCode: string}
  | {type: 'not-now'; word: string; command?: CommandName}
  | {type: 'warning'; warning: Warning}
  | {type: 'statistics'; statistics: Statistics}
  | {type: 'strict-ignored' | 'replay' | 'last-chance' | 'last-step' | 'nothing-to-retry' | 'daily-due'}
  | {
      type:
        | 'end'
        | 'kept'
        | 'question'
        | 'no-deduction'
        | 'history'
        | 'help'
        | 'share'
        | 'possible'
        | 'goodbye';
    }
>;

export function isRefusal({type}: GameEvent): boolean {
  return type === 'rejected' || type === 'no-puzzle' || type === 'nothing-to-retry';
}

/** The rows of the history that an event points at. */
export function citedRows(event: GameEvent): number[] {
  if (event.type === 'deduced') return event.deduction.steps.flatMap((step) => step.rows);
  if (event.type === 'corrections') return event.rows.map(({row}) => row);
  if (event.type !== 'rejected') return [];
  if ('suspects' in event.problem) return event.problem.suspects;
  return 'row' in event.problem ? [event.problem.row] : [];
}

/** Every scored guess, in the order of play. */
export function scoredRows(game: Game): Extract<GameEvent, {type: 'scored'}>[] {
  return game.boards
    .flatMap(({guesser, clues}) =>
      clues.slice(game.given.length).map((clue, index) => ({...clue, by: guesser, turn: index + 1})),
    )
    .sort((one, other) => one.turn - other.turn)
    .map((row) => ({type: 'scored', ...row}));
}

/** None if no row was left out. */
export function leftOutEvents(rows: readonly Readonly<{guess: string; score?: string}>[]): GameEvent[] {
  const entries = rows.map(({guess, score = ''}) => `${guess} ${score}`.trim());
  return entries.length > 0 ? [{type: 'left-out', entries}] : [];
}

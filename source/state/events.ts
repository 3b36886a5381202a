import type {Clue, Correction} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import type {Player} from '../engine/game.js';
import type {Refusal} from '../engine/move.js';
import type {Advice} from '../solver/advice.js';
import type {Deduction} from '../solver/deduce.js';
import type {Review} from '../solver/review.js';

export type Rejection = Refusal | {reason: 'too-long'} | {reason: 'game-over'};

/** Something went wrong at the edge, and play goes on. */
export type Trouble = Readonly<
  | {kind: 'unreadable'; files: string[]}
  | {kind: 'unwritable'; folder: string; cause: string}
  | {kind: 'worker'}
>;

/** What the reducer has to tell the player. Line mode prints each; the full screen shows the latest. */
export type Event = Readonly<
  | {type: 'start'; resumed: boolean}
  | {type: 'hidden'; drawn?: Code}
  | ({type: 'scored'; by: Player; turn: number} & Clue)
  | {type: 'guessed'; turn: number; guess: Code}
  | {type: 'rejected'; rejection: Rejection}
  | {type: 'deduced'; deduction: Deduction}
  | {type: 'advised'; advice: Advice}
  | ({type: 'fixed'} & Correction)
  | {type: 'undone'; row: number}
  | {type: 'corrections'; rows: Correction[]; waiting?: Clue}
  | {type: 'review'; review: Review}
  | {type: 'not-now'; word: string}
  | {type: 'trouble'; trouble: Trouble}
  | {type: 'end' | 'history' | 'help' | 'share' | 'possible' | 'goodbye'}
>;

/** The rows of the history that an event points at. */
export function citedRows(event: Event): number[] {
  if (event.type === 'deduced') return event.deduction.rows;
  if (event.type === 'corrections') return event.rows.map(({row}) => row);
  if (event.type !== 'rejected') return [];
  if ('suspects' in event.rejection) return event.rejection.suspects;
  return 'row' in event.rejection ? [event.rejection.row] : [];
}

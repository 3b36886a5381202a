import type {Code} from '../engine/code.js';
import {classicSetup, type Setup} from '../match/match.js';
import type {CommandName} from '../state/commands.js';

/** The games that the demo plays, in order. The solver and the scores in them are the real ones. */
export const demoGames: Setup[] = [
  {...classicSetup, secret: '7305', practice: true},
  {...classicSetup, mode: 'duel', level: 'perfect', secret: '9628', practice: true},
];

/** A number to type or a command to give, and then a pause for reading, in milliseconds. */
export type Scene = Readonly<{entry?: Code; command?: CommandName; pause: number}>;

export const demoScenes: Scene[] = [
  {pause: 1800},
  {entry: '1234', pause: 1400},
  {entry: '5678', pause: 1200},
  {entry: '1290', pause: 1200},
  {command: 'hint', pause: 5000},
  // Only a small window has a second page to read.
  {command: 'readOn', pause: 3000},
  {entry: '3705', pause: 1400},
  {entry: '7305', pause: 4500},
  {command: 'review', pause: 7000},
  {command: 'again', pause: 1200},
  {entry: '4071', pause: 600},
  {entry: '1234', pause: 900},
  {entry: '5678', pause: 900},
  {entry: '6928', pause: 3000},
  {command: 'quit', pause: 0},
];

import {presets} from '../../source/engine/rules.js';
import {classic, rulesOf} from './arbitrary.js';
import {cluesOf} from './naive.js';
import {createTestStore, typing} from './store.js';

const opening = typing('1234', '5678', '1290');
const won = [...opening, ...typing('3705', '7305')];
const lost = typing('1234', '1235', '1236', '1237', '1238', '1239', '1240', '1243');
const untold = typing('5203', '1340', '7395', '2397', '7356', '9385', '7590');
const largest = rulesOf(6, '0-9', true, 99);

export const lock = {
  mode: 'puzzle',
  rules: presets.short,
  difficulty: 'easy',
  secret: '042',
  given: cluesOf('682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B'),
};

export const hard = {
  mode: 'puzzle',
  difficulty: 'hard',
  secret: '5629',
  given: cluesOf('3675=1A1B 2640=1A1B 4956=0A3B 4896=0A2B 4057=0A1B'),
};

export const scenes = {
  puzzle: [lock, []],
  puzzleHint: [lock, [...typing('062'), 'h']],
  puzzleEnd: [lock, typing('042')],
  solution: [hard, ['g', 'y', ...Array(9).fill('right')]],
  supposing: [hard, Array(10).fill('h')],
  clash: [hard, Array(11).fill('h')],
  start: [{}, []],
  playing: [{}, [...opening, '3', '7']],
  overfull: [{}, [...'1234567890'.repeat(8), 'enter']],
  hint: [{}, [...opening, 'h']],
  notes: [{}, [...opening, 'tab', '1', 'x', '3', 'o', '7', 'space']],
  confirm: [{origin: 'daily', strict: true}, [...typing('1234'), 'n']],
  won: [{}, won],
  lost: [{}, lost],
  review: [{}, [...won, 'r']],
  lessonBuild: [{}, [...won, 'r', 'right', 'right']],
  figures: [{}, [...won, 'r', 'd']],
  build: [{}, [...opening, ...'hhh']],
  draft: [{}, [...opening, ...'3_7c']],
  oneLeft: [
    {rules: rulesOf(3, '0-9', false, 4), secret: '042'},
    [...typing('682', '614', '206', '738'), 'r'],
  ],
  lostReview: [{}, [...lost, 'r', 'up']],
  emptyReview: [{}, ['g', 'y', 'r']],
  share: [{}, [...lost, 's']],
  stats: [{}, [...won, 't']],
  help: [{}, ['?']],
  keys: [{mode: 'reverse'}, ['?', 'down']],
  menu: [{mode: 'duel'}, ['escape']],
  reverse: [{mode: 'reverse', rules: presets.mastermind}, []],
  contradiction: [{mode: 'reverse'}, typing('00', '00')],
  duel: [{mode: 'duel', level: 'perfect'}, [...typing('9876'), ...opening]],
  shortDuel: [{mode: 'duel', rules: rulesOf(2, '0-9'), secret: '73'}, typing('98', '12')],
  duelEnd: [{mode: 'duel', level: 'perfect'}, [...typing('9876'), ...won]],
  duelNotes: [{mode: 'duel', level: 'perfect'}, [...typing('9876'), ...opening, 'tab']],
  options: [{}, ['escape', 'up', 'enter', 'down', 'right']],
  newChallenge: [{}, ['escape', ...Array(5).fill('up'), 'enter', ...typing('1123')]],
  challengeCode: [{}, ['escape', ...Array(5).fill('up'), 'enter', ...typing('1234')]],
  enterCode: [{}, ['escape', ...Array(4).fill('up'), 'enter', ...typing('abc')]],
  puzzleStats: [lock, [...typing('042'), 't']],
  marks: [{}, ['?', 'up']],
  boxHelp: [{}, ['?', 'down', 'down']],
  methodHelp: [{}, ['?', 'down', 'down', 'down']],
  splitEnd: [{secret: '7590'}, untold],
  splitReview: [{secret: '7590'}, [...untold, 'r']],
  splitRetry: [{secret: '7590'}, [...untold, 'a']],
  lastTurn: [{}, [...lost.slice(0, -5), 'c', '7']],
  noPossible: [{}, [...opening, 'p']],
  versusHiding: [{mode: 'versus'}, [...typing('9876'), '1', '2']],
  versus: [{mode: 'versus'}, [...typing('7305', '9876'), ...opening]],
  versusEnd: [{mode: 'versus'}, [...typing('7305', '9876'), ...opening, ...typing('7305')]],
  versusReview: [{mode: 'versus'}, [...typing('7305', '9876'), ...opening, ...typing('7305'), 'r', 'tab']],
  assist: [{mode: 'assist', rules: {...classic, turns: 99, leadingZero: false}}, typing('1234', '22')],
  evil: [{mode: 'evil'}, []],
  large: [{rules: largest, secret: '112233'}, typing('221133', '123456')],
  largeNotes: [{rules: largest, secret: '112233'}, ['tab']],
  largeDuel: [{mode: 'duel', rules: largest, secret: '112233'}, typing('000000', '331122')],
  longReview: [{rules: presets.long, secret: '01234'}, [...typing('56789', '01234'), 'r', 'up']],
};

export async function stage(name, settings = {}) {
  const [setup, keys] = scenes[name];
  const session = createTestStore({secret: '7305', ...setup}, {settings, ports: {reviewsUnasked: true}});
  await session.press(...keys);
  await session.settled();
  await new Promise(setImmediate);
  return session;
}

/** Each mode has approved screens, or its test fails. */
export const scenesOfMode = {
  solo: [
    'start',
    'notes',
    'build',
    'draft',
    'lessonBuild',
    'lost',
    'figures',
    'oneLeft',
    'splitEnd',
    'splitReview',
    'help',
    'boxHelp',
    'options',
  ],
  puzzle: ['puzzle', 'puzzleHint', 'puzzleEnd', 'solution', 'supposing', 'clash'],
  reverse: ['contradiction'],
  duel: ['duelEnd'],
  evil: ['evil'],
  versus: ['versusHiding', 'versus', 'versusEnd'],
  assist: ['assist'],
};

// Whole transcripts of what was released. Today's may have more fields, and must never lose or change one. They are
// no snapshots, so that `vitest -u` cannot approve a break.

import {cpSync, readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import * as library from '../../source/index.js';
import {classic} from '../support/arbitrary.js';
import {filesIn, player, runJson} from '../support/command.js';
import {cluesOf} from '../support/naive.js';

const isFreeToChange = ['message', 'steps'];
const isChance = ['id', 'startedAt', 'startedOn', 'savedAt'];
const written = (data, leftOut = isFreeToChange) =>
  JSON.stringify(data, (name, value) => (leftOut.includes(name) ? typeof value : value));

function expectAsReleased(text, name) {
  const parsed = (lines) => lines.split('\n').map((line) => (/^[[{]/.test(line) ? JSON.parse(line) : line));
  expect(parsed(text)).toMatchObject(parsed(readFileSync(`test/fixtures/transcripts/${name}.txt`, 'utf8')));
}

const lock = '682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B';
const calls = {
  play: [
    ['--secret 7305', '1234,1123,check 1290,5678,h,h,m,1290,d,possible,7305,review,share,stats,?,x,n'],
    ['play EARD9XH57 --strict', '1234,1235,give up,review'],
    ['--secret 305 --length 3 --no-leading-zero --turns 1', '012,123'],
  ],
  daily: [['daily 2026-03-14', '1234,give up']],
  puzzle: [[`puzzle ${lock}`, '062,h,check 042,042,review']],
  reverse: [['reverse', '3A1B,00,00,tell 9041,fix 1 0A1B,undo,give up']],
  duel: [['duel --level perfect --secret 7305', '9876,1234,7305']],
  evil: [['evil --turns 2', '1234,5678,review']],
  versus: [['versus', '1234,5678,0123,1234,review']],
  assist: [['assist', '1234,01,5678 0A2B,9012 0A4B,7305 4A0B']],
  challenge: [['challenge --secret 7305 --strict']],
  solve: [
    ['solve'],
    ['solve 1234=2A2B'],
    [`solve ${lock}`],
    ['solve 1234=00 1234=01'],
    ['solve --preset long'],
  ],
  review: [['review --secret 7305 1234 5678 1290 7305'], ['review --strict 1234=0A1B 5106=0A3B'], ['review']],
  demo: [['demo --speed 100 --secret 7305 1234 hint 7305 review']],
};

test.each(Object.keys(calls))('%s gives the JSON that was released', async (name) => {
  const lines = [];
  for (const [call, input = ''] of calls[name]) {
    const events = await runJson(call.split(' '), input.split(','));
    lines.push(`$ 1a2b ${call} <<< '${input}'`, ...events.map((event) => written(event)), '');
  }
  expectAsReleased(lines.join('\n'), name);
});

test('stats gives the JSON that was released', async () => {
  const {folder, play, stats} = player();
  for (const version of [1, 2, 3]) cpSync(`test/fixtures/version-${version}/data`, folder, {recursive: true});
  for (const secret of ['7305', '2198', '6071']) {
    const [{code}] = await runJson(['challenge', '--secret', secret, '--turns', '9']);
    await play(['play', code], ['1234', '5678', '1290', secret]);
  }
  const figures = written(await stats(), ['date']);
  expectAsReleased(`${figures}\n`, 'stats');
});

test('games are saved as was released', async () => {
  const lines = [];
  for (const [call, input] of [
    ['play EARD9XH57', '1246,h,h,check 1290,7305'],
    ['daily 2026-03-14', '1234,give up'],
    ['versus --no-leading-zero', '1234,5678,9123'],
    ['assist', '1234 01,5678 02,fix 1 02,undo'],
  ]) {
    const {folder, play} = player();
    await play(call.split(' '), input.split(','));
    lines.push(written(JSON.parse(readFileSync(filesIn(folder)[0], 'utf8')), isChance));
  }
  expectAsReleased(`${lines.join('\n')}\n`, 'saves');
});

test('the library gives what was released', async () => {
  const clues = cluesOf('1234=0A1B 5678=0A2B 1290=0A1B');
  const answers = [
    library.review(classic, clues),
    library.solve(classic, clues),
    Object.keys(library).sort(),
  ];
  expectAsReleased(`${answers.map((each) => written(each)).join('\n')}\n`, 'library');
});

import {spawn, spawnSync} from 'node:child_process';
import {createInterface} from 'node:readline';
import {expect, onTestFinished, test} from 'vitest';
import {cli, converse, environment, runBuilt, runJson} from '../support/command.js';
import {naiveScore} from '../support/naive.js';
import {openGame} from '../support/terminal.js';

const practice = ['--secret', '1234'];

test('a line far larger than the heap is refused, and the game goes on', async () => {
  const input = Buffer.concat([Buffer.alloc(100_000_000, '1'), Buffer.from('\n1234\n')]);
  const events = await runJson(practice, input, {NODE_OPTIONS: '--max-old-space-size=40'}, runBuilt);
  expect(events.slice(1, 3)).toMatchObject([{reason: 'too-long'}, {score: '4A0B'}]);
});

test.skipIf(process.platform === 'win32')('output that is closed early ends it quietly', () => {
  const script = `set -o pipefail; for i in {1..3000}; do echo d; done | ("$0" "$1"; echo $? >&2) | head -1`;
  const {stderr} = spawnSync('bash', ['-c', script.replace('echo d', 'echo help'), process.execPath, cli], {
    env: environment(),
    encoding: 'utf8',
  });
  expect(stderr).toBe('0\n');
});

test('a bot can score the computer in reverse, and correct a slip', async () => {
  const game = converse(['reverse']);
  await game.next('guess');
  game.send('3A1B');
  expect(await game.next('rejected')).toMatchObject({reason: 'impossible-score'});
  game.send('00');
  await game.next('guess');
  game.send('tell 9041');
  expect(await game.next('corrections')).toEqual({event: 'corrections', rows: [{row: 1, score: '0A2B'}]});
  let event = await game.next('guess');
  for (; event.event === 'guess'; event = await game.next('guess', 'end'))
    game.send(naiveScore('9041', event.guess));
  expect(event).toMatchObject({result: 'won', secret: '9041'});
});

test('it stops reading while nobody reads its output', async () => {
  const child = spawn(process.execPath, [cli, '--json'], {env: environment()});
  onTestFinished(() => void child.kill('SIGKILL'));
  const lines = 60_000;
  let isTaken = false;
  child.stdin.end(`${'12'.padEnd(40)}\n`.repeat(lines), () => {
    isTaken = true;
  });
  let [answered, answeredWhenTaken] = [0, undefined];
  // A reader that takes a little at a time.
  for await (const _ of createInterface({input: child.stdout})) {
    answered++;
    if (isTaken) answeredWhenTaken ??= answered;
    if (answered % 10 === 0) await new Promise(setImmediate);
  }
  expect(answeredWhenTaken).toBeGreaterThan(lines * 0.7);
});

test('a line is refused as soon as it is too long, and one that never ends ends the input', async () => {
  const child = spawn(process.execPath, [cli, '--json'], {env: environment()});
  onTestFinished(() => void child.kill('SIGKILL'));
  child.stdin.write('1'.repeat(5000));
  for await (const line of createInterface({input: child.stdout})) if (line.includes('too-long')) break;
  if (process.platform === 'win32') return;
  const {status, stdout} = spawnSync('sh', ['-c', '"$0" "$1" < /dev/zero', process.execPath, cli], {
    env: environment(),
  });
  expect([status, `${stdout}`.match(/too long/g)]).toEqual([0, ['too long']]);
});

test.skipIf(process.platform === 'win32')('at a terminal, "new" asks before it costs a game', async () => {
  const game = openGame(['evil', '--plain']);
  game.type('1234\rnew\r5678\ry\r');
  await game.shows(/Throw this game away.*\(y\/n\).*2\/8 +5678.*"y" does not apply/s);
  game.type('new\ry\r');
  await game.shows('Game given up');
});

test('at a terminal, a newcomer is told each score in words, and the count once', async () => {
  const game = openGame(['--plain', '--secret', '7305']);
  game.type('1234\r5678\r');
  await game.shows('5678 scored 0A2B: two digits are in the secret, but elsewhere.');
  expect(game.screen().match(/counts/g)).toHaveLength(1);
});

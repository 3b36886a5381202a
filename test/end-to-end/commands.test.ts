import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {cli, environment, run, runBuilt, scratchFolder} from '../support/command.js';
import {openGame} from '../support/terminal.js';

test('input that is left open is not read, and one line says how it would be', async () => {
  const child = spawn(process.execPath, [cli, 'solve'], {env: environment()});
  const [said] = await once(child.stderr, 'data');
  expect(`${said}`).toMatch(/^[^\n]*1a2b solve -\n$/);
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('on a terminal, a review says that it is working', async () => {
  const review = openGame(['review', '1234=0A1B', '5678=0A2B']);
  await review.ended();
  expect(review.output).toContain('Reviewing turn 2 of 2');
  expect(review.screen()).not.toContain('Reviewing');
});

test.each([
  ['--version', 0, /^$/],
  ['solve 1234=00 1234=01', 1, /^$/],
  ['nonsense', 2, /^1a2b: "nonsense" is not a command/],
])('"%s" exits with status %i', (call, status, complaint) => {
  expect(runBuilt(call.split(' '))).toMatchObject({status, stderr: expect.stringMatching(complaint)});
});

test('a crash gives a stack trace only to someone who asked for source maps', () => {
  const fault = join(scratchFolder(), 'fault.cjs');
  writeFileSync(fault, 'process.stdout.write = () => { throw new Error("boom") }');
  const [plain, traced] = ['', '--enable-source-maps'].map(
    (flag) => runBuilt(['stats'], '', {NODE_OPTIONS: `${flag} --require ${JSON.stringify(fault)}`}).stderr,
  );
  expect(plain).toBe('1a2b: Something went wrong: boom\n');
  expect(traced).toMatch(/boom\n +at /);
});

test.each([
  ['review --secret 7305 1234 5678 0367 7036 7305', 50, /4760 +Row 1 needs 1B: move its 4\..*4th\.$/s],
  [
    'solve 8173=2A1B 0825=2A0B',
    40,
    /out\.\n {2}Row 1 has three right digits, and only\n {2}1, 7 and 3 are left\. Then 1, 7 and 3\n {2}are in/,
  ],
])('on a terminal, %s wraps between words, under its indent', async (line, columns, expected) => {
  const command = openGame(line.split(' '), {columns, rows: 60});
  await command.ended();
  expect(command.screen().trim().split(/\s+/)).toEqual(
    (await run(line.split(' '))).stdout.trim().split(/\s+/),
  );
  expect(command.screen().trim()).toMatch(expected);
});

test('on the full screen too, rules that allow no such puzzle are a wrong call', async () => {
  const game = openGame(['puzzle', '--length', '2', '--digits', '0-1', '--level', 'hard']);
  expect(await game.ended()).toMatchObject({exitCode: 2});
  expect(game.screen()).toContain('have no hard puzzle');
});

test("the first frame does not wait for the solver's book", () => {
  const loaded = new Set(['cli.js', ...readdirSync('dist').filter((file) => file.startsWith('run-'))]);
  const textOf = (file) => readFileSync(join('dist', file), 'utf8');
  for (const file of loaded)
    for (const [, chunk] of textOf(file).matchAll(/(?:from|import) ?"\.\/([^"]+)"/g)) loaded.add(chunk);
  const books = readdirSync('dist').filter(
    (file) => file.endsWith('.js') && textOf(file).includes(' 26274"'),
  );
  expect(books).toHaveLength(1);
  expect([...loaded]).not.toContain(books[0]);
  expect(loaded.size).toBeGreaterThan(2);
});

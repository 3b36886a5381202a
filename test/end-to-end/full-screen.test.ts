import {cpSync, readFileSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {describe, expect, test} from 'vitest';
import {range} from '../../source/engine/arrays.js';
import {classic} from '../support/arbitrary.js';
import {boxKeys, sequencesOf} from '../support/box-keys.js';
import {cli, scratchFolder} from '../support/command.js';
import {naiveCodes, naiveScore} from '../support/naive.js';
import {openGame, openTerminal} from '../support/terminal.js';

const practice = ['--secret', '7305', '--no-motion'];
const ready = (args = practice, options) => openGame(args, options).shows(/q \S+/);

/** A copy of the game whose solver's thread runs other code. */
function withWorker(change) {
  const copy = scratchFolder();
  cpSync('dist', copy, {recursive: true});
  writeFileSync(join(copy, 'package.json'), '{"type":"module"}');
  writeFileSync(join(copy, 'worker.js'), change(readFileSync('dist/worker.js', 'utf8')));
  return openTerminal(process.execPath, [join(copy, 'cli.js'), ...practice]);
}

describe('keys', () => {
  const guesses = naiveCodes(classic).filter((_, index) => index % 53 === 0);
  const typed = guesses.map((guess) => `${guess}\r`).join('');

  test.each([
    ['in one chunk, before the first frame', (game) => game.type(typed)],
    ['in one chunk', (game) => game.shows('Turn 1').then(() => game.type(typed))],
    ['one by one', (game) => game.shows('Turn 1').then(() => [...typed].forEach(game.type))],
  ])('none is lost or reordered %s', async (_, type) => {
    const game = openGame([...practice, '--turns', '99']);
    await type(game);
    await game.shows(`Turn ${guesses.length + 1} of 99`);
    const rows = game.output
      .replace(/\x1b\[[\d;]*m/g, '')
      .matchAll(/(\d+) +(\d) +(\d) +(\d) +(\d) +(\dA\dB)/g);
    const scored = new Set([...rows].map(([, row, ...cells]) => `${row}: ${cells.join('')}`));
    expect([...scored]).toEqual(
      guesses.map((guess, index) => `${index + 1}: ${guess}${naiveScore('7305', guess)}`),
    );
  });

  test.each([
    ['backspaces', '1299\x7f\b34\r'],
    ['a stray letter and then a backspace', '129z\x7f34\r'],
    ['a paste with hotkeys in it', '\x1b[200~quit: 5678\n\x1b[201~\x1b[200~1, 2, 3, 4\n\x1b[201~'],
    ['the application keypad', '\x1bOq\x1bOr\x1bOs\x1bOt\x1bOM'],
    ['full-width digits', '１２３４\r\n'],
    ['unknown sequences', '12\x1b[15~\x1b[200;5u34\r'],
    ['Ctrl+U and Ctrl+W', '99\x1588\x171234\r'],
    ['arrows past both ends', `_23${'\x1b[D'.repeat(5)}1${'\x1b[C'.repeat(5)}4\r`],
    ['Delete', '1934\x1b[D\x1b[D\x1b[D\x1b[3~2\r'],
    ['Home, End, Ctrl+A and Ctrl+E', '92\x1b[H\x1b[F3\x011\x054\r'],
    ['Alt with Backspace, Left and Enter', '99\x1b\x7f1239\x1b\x1b[D4\x1b\r'],
    ['a paste that is too long', `12\x1b[200~${'5678 gy\n'.repeat(20_000)}\x1b[201~34\r`],
    ['a corrected refusal', '1233\r\x7f4\r'],
    ['a visit to the help', '13\x1b[D??234\r'],
  ])('%s still give 1234', async (_, keys) => {
    const game = await ready();
    game.type(keys);
    await game.shows('Turn 2');
    expect(game.screen()).toMatch(/1 +2 +3 +4 +0A1B/);
  });

  test.each(['singly', 'in one read'])('the box is a row of places, with the keys sent %s', async (how) => {
    const game = await ready();
    // A repaint comes after the keys before it, and is no key for the box.
    const repaints = () => game.output.split('\x1b[24;1H').length;
    async function send(keys) {
      const before = repaints();
      game.type(`${keys}\f`);
      await game.until(() => repaints() > before);
    }
    for (const [keys, text] of boxKeys) {
      for (const read of how === 'singly' ? sequencesOf(keys) : [sequencesOf(keys).join('')])
        await send(read);
      game.type('?');
      await game.shows('How to play');
      game.type('?');
      await game.shows('Turn 1');
      expect(game.screen(), keys).toContain(`› ${text} `);
      await send('\x15');
    }
  });

  test.each([
    ['a number', '3760\r'],
    ['a paste', '\x1b[200~3760\x1b[201~\r'],
  ])('%s over the first step of a hint is played as it came', async (_, keys) => {
    const game = await ready(['--secret', '3760']);
    game.type('1234\r5678\rhh');
    await game.shows(/› [\d_]*_/);
    game.type(keys);
    await game.shows('Solved in 3');
    expect(game.screen()).toContain('You found 3760');
  });

  test('Ctrl+C does not wait for the keys before it', async () => {
    const game = await ready();
    game.type(`${'1\x7f'.repeat(50_000)}7305\r\x03`);
    expect(await game.ended()).toMatchObject({exitCode: 0});
    expect(game.screen()).not.toContain('You found');
  });

  test('typed-ahead keys wait for the solver and for the computer', async () => {
    const game = openGame(['duel', '--level', 'perfect', ...practice]);
    game.type('9876\r1246\rhh\r7305\rr');
    await game.shows('Every guess fitted');
    expect(game.screen()).toMatch(/2 +[\d ()]+ \dA\dB.*fits.*found it/s);
    game.type('d');
    await game.shows('averages 5.21');
  });
});

describe('the screen', () => {
  test('a key repaints little, and nothing ever clears the screen', async () => {
    const game = await ready(practice, {env: {CI: 'true', DEV: 'true'}});
    const before = game.output.length;
    game.type('7');
    await game.shows('› 7');
    expect(Buffer.byteLength(game.output.slice(before))).toBeLessThan(1000);
    game.type('305\r');
    await game.shows('You win!');
    expect(game.output).not.toMatch(/\x1b\[[23]J|\x1bc|devtools/i);
  });

  test('lighting digits up writes under 4 kB, and leaves the screen as a whole repaint would', async () => {
    const game = openGame(['--secret', '9086'], {columns: 160, rows: 50});
    const cells = () =>
      game.rows().flatMap((text, row) =>
        [...text].map((_, column) => {
          const cell = game.emulator.buffer.active.getLine(row).getCell(column);
          return `${cell.getChars()}${cell.getFgColor()}${cell.isDim()}`;
        }),
      );
    const paintOf = async (key) => {
      const before = game.output.length;
      game.type(key);
      await game.until(() => game.output.length > before && game.output.endsWith('\x1b[?2026l'));
      await new Promise((parsed) => game.emulator.write('', parsed));
      return {bytes: Buffer.byteLength(game.output.slice(before)), cells: cells()};
    };
    game.type('1237\r1547\r2374\r7345\r4712\r');
    await game.shows(/5 .*0A0B +24 /);
    const [unlit, lit, repainted] = [cells(), await paintOf('7'), await paintOf('\f')];
    expect(lit.cells.slice(0, 3000)).not.toEqual(unlit.slice(0, 3000));
    expect(lit.cells).toEqual(repainted.cells);
    expect(lit.bytes).toBeLessThan(4000);
  });

  test('after any resize it is as if it had opened at that size', async () => {
    const game = await ready();
    game.type('1234\r56');
    await game.shows('› 56');
    for (const [columns, rows, shown] of [
      [40, 12, '─ 1A2B · Turn 2'],
      [20, 5, '40x12'],
      [200, 60, '╭─ Your guess'],
    ]) {
      const fresh = openGame(practice, {columns, rows});
      fresh.type('1234\r56');
      await fresh.shows(columns < 40 ? shown : /› 56/);
      game.resize(columns, rows);
      await game.until(() => game.screen() === fresh.screen());
      expect(game.screen()).toContain(shown);
    }
  });

  test('behind the notice of a window that is too small, only quitting works', async () => {
    const game = await openGame(practice, {columns: 39, rows: 12}).shows('--plain');
    game.type('7305\rgyq');
    expect(await game.ended()).toMatchObject({exitCode: 0});
    expect(game.screen().trim()).toBe('Goodbye!');
  });

  test("the terminal's cursor stands at the caret", async () => {
    const game = await ready(practice, {columns: 200, rows: 60});
    game.type('123\x1b[D');
    await game.shows('› 123');
    const row = game.rows().findIndex((text) => text.includes('› 123'));
    const {active} = game.emulator.buffer;
    await game.until(() => active.cursorX === game.rows()[row].indexOf('› 123') + 4);
    expect(active.cursorY).toBe(row);
  });

  test('combining marks in a notice leave the border straight', async () => {
    const file = join(scratchFolder(), 'ที่เก็บข้อมูล');
    writeFileSync(file, '');
    const game = await ready(['--data-dir', file]);
    game.type('1234\r');
    await game.shows('ข้อ');
    const lastCells = range(1, 21).map((row) =>
      game.emulator.buffer.active.getLine(row).getCell(79).getChars(),
    );
    expect(lastCells.join('')).toBe('│'.repeat(21));
  });

  test('with too few addresses for WebAssembly, it names --plain', async () => {
    // Some versions of Node manage under "ulimit -v", so the refusal is staged.
    const file = join(scratchFolder(), 'refuse.cjs');
    writeFileSync(file, 'WebAssembly.Memory = function () { throw new RangeError("no addresses") }');
    const game = openGame([], {env: {NODE_OPTIONS: `--require ${JSON.stringify(file)}`}});
    expect(await game.ended()).toMatchObject({exitCode: 1});
    expect(game.output).toMatch(/^1a2b: [^\n]*Play with --plain[^\n]*\n$/);
  });

  test.skipIf(process.platform === 'win32')('where no file may be written, play goes on', async () => {
    const game = openTerminal('bash', [
      '-c',
      'ulimit -f 0; exec "$@"',
      'bash',
      process.execPath,
      cli,
      'evil',
    ]);
    game.type('1234\r');
    await game.shows('Cannot save (EFBIG)');
    game.type('q');
    expect(await game.ended()).toMatchObject({exitCode: 0, signal: 0});
    expect(game.screen()).toContain('Your game was not saved (EFBIG)');
    expect(game.screen()).not.toContain('is saved');
  });

  test('Ctrl+L repaints what something else wrote over', async () => {
    const game = await ready();
    const clean = game.screen();
    await new Promise((done) => game.emulator.write('\x1b[5;5Hnoise', done));
    game.type('\x0c');
    await game.until(() => !game.screen().includes('noise'));
    await game.until(() => game.screen() === clean);
    expect(game.screen()).toBe(clean);
  });

  test.each([
    [[], {NO_COLOR: '1'}],
    [['--no-color'], {}],
  ])('with %j and %j there is no colour, but there is a caret', async (args, env) => {
    const game = await ready([...practice, ...args], {env});
    game.type('1234\r5');
    await game.shows('› 5');
    expect(game.output).not.toMatch(/\x1b\[[\d;]*[39]\d[\d;]*m/);
    const row = game.rows().findIndex((text) => text.includes('› 5'));
    const caret = game.emulator.buffer.active.getLine(row).getCell(game.rows()[row].indexOf('› 5') + 3);
    expect(caret.isInverse()).toBeTruthy();
  });

  test('Chinese keeps the right border straight', async () => {
    const game = await ready([...practice, '--lang', 'zh']);
    const lastCells = Array.from({length: 23}, (_, row) =>
      game.emulator.buffer.active.getLine(row).getCell(79).getChars(),
    );
    expect(lastCells.join('')).toBe(`╮${'│'.repeat(21)}╯`);
  });

  test.each([
    [['--plain'], {}],
    [[], {TERM: 'dumb'}],
    [[], {INK_SCREEN_READER: 'true'}],
  ])('%j and %j choose line mode', async (args, env) => {
    const game = openGame([...practice, ...args], {env});
    game.type('1234\rq\r');
    await game.ended();
    expect(game.output).toMatch(/1234 +0A1B/);
    expect(game.output).not.toContain('\x1b');
  });
});

describe('modes', () => {
  test('reverse, to a win', async () => {
    const game = openGame(['reverse']);
    for (let turn = 1; !game.screen().includes('I found'); turn++) {
      const asking = new RegExp(`Guess ${turn} is (\\d+)`);
      await game.shows(new RegExp(`${asking.source}|I found`));
      const guess = asking.exec(game.screen())?.[1];
      if (guess) game.type(`${naiveScore('9041', guess)}\r`);
    }
    await game.shows(/I found \d+/);
    expect(game.screen()).toContain('I found 9041');
  });

  test('evil, from the menu, to a loss', async () => {
    const game = await ready(['--turns', '1']);
    game.type('\x1b');
    await game.shows('Menu');
    game.type('\x1b[B'.repeat(5).concat('\r'));
    await game.shows('I have no secret');
    game.type('1234\r');
    await game.shows('fits every row');
    expect(game.screen()).toContain('0A1B');
  });

  test('notes come back with a resumed game', async () => {
    const args = ['evil', '--data-dir', scratchFolder()];
    const first = openGame(args);
    first.type('1234\r\t1x');
    await first.shows(/1st +· ×/);
    first.child.kill('SIGKILL');
    await first.ended();
    const second = await openGame(args).shows('Resumed');
    expect(second.screen()).toMatch(/1st +· × ·/);
  });

  test('sharing asks the terminal to copy, and prints the same text afterwards', async () => {
    const game = await ready();
    game.type('1234\r7305\rsq');
    await game.ended();
    const copied = Buffer.from(/\x1b\]52;c;(.*?)\x07/.exec(game.output)[1], 'base64').toString();
    expect(copied).toMatch(/^1A2B 2\/8.*\n0A1B 🟨⬜⬜⬜\n4A0B 🟩🟩🟩🟩\n1a2b play \w{9}$/);
    expect(game.screen()).toContain(copied);
  });

  test('a challenge is typed masked', async () => {
    const game = await openGame(['challenge']).shows('Type a secret');
    game.type('12\x157309\x02\x7f5\r');
    await game.ended();
    expect(game.screen()).toMatch(/: \*{4} *\n[\s\S]*1a2b play \w{9}/);
    expect(game.output).not.toContain('730');
  });

  test.each(['\x03', '\x04'])('%j at that prompt ends it with no challenge', async (key) => {
    const game = await openGame(['challenge']).shows('Type a secret');
    game.type(`7305${key}`);
    expect(await game.ended()).toMatchObject({exitCode: 2});
  });

  test('a failed worker costs one message, and hints still come', async () => {
    const game = await withWorker(() => 'throw new Error("broken")').shows('thread failed');
    game.type('h');
    await game.shows('the best guess');
    expect(game.screen()).not.toContain('thread failed');
  });

  test('a review that is abandoned is stopped, and the next hint does not wait for it', async () => {
    const endless = `import {parentPort} from 'node:worker_threads';
      parentPort.on('message', ({type}) => { while (type === 'review'); });`;
    const game = withWorker((real) => endless + real);
    game.type('7305\rr');
    await game.shows('Reviewing turn 1');
    for (const next of ['r review', 'On your own']) {
      game.type('\x1b');
      await game.shows(next);
    }
    game.type('\rh');
    await game.shows('the best guess');
    expect(game.screen()).toContain('Turn 1 of 8');
  });

  test('solve --prove shows progress, and stops on Ctrl+C', async () => {
    const game = await openGame(['solve', '--prove']).shows(/Proving.* [1-9]/);
    game.type('\x03');
    expect(await game.ended()).toMatchObject({signal: 2});
  });
});

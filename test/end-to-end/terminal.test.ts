import {spawnSync} from 'node:child_process';
import {existsSync, readFileSync, writeFileSync} from 'node:fs';
import {constants} from 'node:os';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {describe, expect, test, vi} from 'vitest';
import {cli, scratchFolder} from '../support/command.js';
import {openGame, openTerminal} from '../support/terminal.js';

/** The game under a real shell, which has written something first and reports how the game ended. */
async function underShell(nodeFlags = '') {
  const pidFile = join(scratchFolder(), 'pid');
  const shell = openTerminal('bash', ['--norc', '--noediting', '-i'], {
    env: {PS1: '$ ', NODE: process.execPath, CLI: cli, PID: pidFile},
  });
  // tmux would move what is left on the alternate screen into the scrollback, had the window grown.
  shell.emulator.parser.registerCsiHandler({prefix: '?', final: 'l'}, ([mode]) => {
    if (mode === 1049) shell.leftBehind = shell.screen().trim();
    return false;
  });
  shell.type(`seq 40; sh -c 'echo $$ > $PID; exec "$NODE" ${nodeFlags} "$CLI" --secret 7305'\r`);
  await shell.shows('q quit');
  return {shell, pid: Number(readFileSync(pidFile, 'utf8'))};
}

async function expectRestored(shell, status) {
  await shell.until(() => shell.emulator.buffer.active.type === 'normal' && /\$ $/.test(shell.output));
  shell.type(`echo status $? $(stty -a | grep -o -e '-\\?icanon' -e '-\\?echo ') done$((1+1))\r`);
  await shell.shows('done2');
  expect(shell.screen()).toContain(`status ${status} icanon echo done2`);
  expect(shell.screen()).toMatch(/1\n2\n3\n/);
  expect(shell.leftBehind).toBe('');
  expect(shell.emulator.modes).toMatchObject({
    bracketedPasteMode: false,
    wraparoundMode: true,
    mouseTrackingMode: 'none',
  });
  expect(shell.output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(shell.output.lastIndexOf('\x1b[?25l'));
}

describe.skipIf(process.platform === 'win32')('the terminal and its scrollback are put back', () => {
  test.each([
    ['q', 'Q'],
    ['Ctrl+C inside a chunk', '12\x0334'],
    ['Ctrl+D', '\x04'],
  ])('after %s, with a goodbye that keeps the secret', async (_, keys) => {
    const {shell} = await underShell();
    shell.type(keys);
    await expectRestored(shell, 0);
    expect(shell.screen().split('\n40\n')[1]).toMatch(/^Goodbye!\n/);
  });

  test('after Ctrl+Break, whose signal only Windows can send', async () => {
    const raiser = join(scratchFolder(), 'raise.cjs');
    writeFileSync(raiser, "process.on('SIGURG', () => process.emit('SIGBREAK'))");
    const {shell, pid} = await underShell(`--require ${raiser}`);
    process.kill(pid, 'SIGURG');
    await expectRestored(shell, 149);
  });

  test.each([
    ['SIGHUP', 129],
    ['SIGINT', 130],
    ['SIGTERM', 143],
    ['SIGALRM', 142],
    ['SIGUSR2', 128 + constants.signals.SIGUSR2],
    ['SIGABRT', 134],
  ])('after %s', async (signal, status) => {
    const {shell, pid} = await underShell();
    process.kill(pid, signal);
    await expectRestored(shell, status);
  });

  test('after a thrown error, with one line about it', async () => {
    const trap = join(scratchFolder(), 'trap.mjs');
    writeFileSync(trap, 'process.on("SIGUSR2", () => { throw new Error("boom") })');
    const {shell, pid} = await underShell(`--import ${pathToFileURL(trap)}`);
    process.kill(pid, 'SIGUSR2');
    await expectRestored(shell, 1);
    expect(shell.screen()).toMatch(/\n40\n1a2b: Something went wrong: boom\n\$/);
  });

  test('with no warning from Node, where NO_COLOR and FORCE_COLOR disagree', async () => {
    const game = openGame([], {env: {NO_COLOR: '1', FORCE_COLOR: '1'}});
    await game.shows('Turn 1');
    game.type('q');
    await game.ended();
    expect(game.screen().trim()).toBe('Goodbye!');
  });

  test('after Ctrl+Z, and fg carries on', async () => {
    const {shell} = await underShell();
    shell.type('12\x1a');
    await expectRestored(shell, process.platform === 'linux' ? 148 : 146);
    shell.type('fg\r');
    await shell.shows('› 12');
    shell.type('34\r');
    await shell.shows(/1 +2 +3 +4 +0A1B/);
  });

  test('after Ctrl+Z, and kill %1 ends it, even on a busy machine', async () => {
    const stall = join(scratchFolder(), 'stall.mjs');
    writeFileSync(
      stall,
      `const {kill} = process;
      process.kill = (...args) => {
        queueMicrotask(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100));
        return kill(...args);
      };`,
    );
    const {shell} = await underShell(`--import ${pathToFileURL(stall)}`);
    shell.type('\x1a');
    await expectRestored(shell, process.platform === 'linux' ? 148 : 146);
    shell.type(
      'kill %1; while kill -0 $(cat $PID) 2>/dev/null; do jobs >/dev/null; done; echo gone$((1+1))\r',
    );
    await shell.shows('gone2');
    expect(shell.emulator.buffer.active.type).toBe('normal');
  });

  test('and when the terminal itself is closed, the game ends', async () => {
    const {shell, pid} = await underShell();
    expect(processState(pid)).toMatch(/^[RSD]/);
    shell.child.destroy();
    // Nobody may be left to reap it, so a zombie has ended too.
    const isRunning = () => /^\s*[^Z\s]/.test(processState(pid));
    await vi.waitFor(() => expect(isRunning()).toBe(false), {timeout: 20_000});
  });
});

/** Its letter, as `ps` has it; nothing once it is gone. */
function processState(pid) {
  if (process.platform !== 'linux')
    return spawnSync('ps', ['-o', 'stat=', '-p', `${pid}`])
      .stdout.toString()
      .trim();
  return existsSync(`/proc/${pid}`) ? readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1][0] : '';
}

import {spawn} from '@lydell/node-pty';
import {Unicode11Addon} from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import {onTestFinished} from 'vitest';
import {cli, environment} from './command.js';

/** A wait that is never met fails after this many milliseconds. */
const patience = 20_000;

/** A program in a real pseudo-terminal, with an emulator that keeps its screen. */
export function openTerminal(file, args, {columns = 80, rows = 24, env = {}} = {}) {
  const emulator = new xterm.Terminal({cols: columns, rows, allowProposedApi: true});
  emulator.loadAddon(new Unicode11Addon());
  emulator.unicode.activeVersion = '11';
  const child = spawn(file, args, {cols: columns, rows, env: environment(env)});
  const waiting = new Set();
  const terminal = {
    child,
    emulator,
    output: '',
    exit: undefined,
    type: (keys) => child.write(keys),
    rows(buffer = emulator.buffer.active) {
      return Array.from({length: buffer.length}, (_, row) =>
        buffer.getLine(row).translateToString(true, 0, emulator.cols).trimEnd(),
      );
    },
    /** Clicks the first cell of some text, or one beside it. */
    click(text, right = 0, down = 0) {
      const row = terminal.rows().findIndex((line) => line.includes(text));
      const at = `0;${terminal.rows()[row].indexOf(text) + 1 + right};${row + 1 + down}`;
      child.write(`\x1b[<${at}M\x1b[<${at}m`);
    },
    screen: () => terminal.rows().join('\n'),
    resize(newColumns, newRows) {
      emulator.resize(newColumns, newRows);
      child.resize(newColumns, newRows);
    },
    until(condition) {
      return new Promise((resolve, reject) => {
        const timer = setTimeout(
          () => reject(new Error(`A wait was never met. The screen:\n${terminal.screen()}`)),
          patience,
        );
        const check = () => {
          if (!condition()) return;
          clearTimeout(timer);
          waiting.delete(check);
          resolve(terminal);
        };
        waiting.add(check);
        checkAll();
      });
    },
    shows: (wanted) =>
      terminal.until(() =>
        wanted.test ? wanted.test(terminal.screen()) : terminal.screen().includes(wanted),
      ),
    ended: () => terminal.until(() => terminal.exit).then(() => terminal.exit),
  };
  const checkAll = () => {
    // Half a frame is not worth looking at.
    if (!emulator.modes.synchronizedOutputMode) for (const check of waiting) check();
  };
  child.onData((data) => {
    terminal.output += data;
    emulator.write(data, checkAll);
  });
  child.onExit((exit) =>
    emulator.write('', () => {
      terminal.exit = exit;
      checkAll();
    }),
  );
  onTestFinished(() => {
    if (!terminal.exit) child.kill('SIGKILL');
  });
  return terminal;
}

export function openGame(args, options) {
  return openTerminal(process.execPath, [cli, ...args], options);
}

/** What a terminal makes of one frame. */
export async function cellsIn(frame) {
  const terminal = new xterm.Terminal({cols: 120, rows: 30, allowProposedApi: true, convertEol: true});
  await new Promise((done) => terminal.write(frame, done));
  const lines = Array.from({length: 30}, (_, row) => terminal.buffer.active.getLine(row));
  return lines.flatMap((line) => Array.from({length: 120}, (_, column) => line.getCell(column)));
}

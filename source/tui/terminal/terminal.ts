import {writeSync} from 'node:fs';
import {setImmediate as nextTurn, setTimeout as sleep} from 'node:timers/promises';
import {stripVTControlCharacters as withoutEscapes} from 'node:util';
import ansi from 'ansi-escapes';
import {isSameData} from '../../engine/arrays.js';
import {beforeLeaving, hangUp} from '../../system/leaving.js';
import type {PaletteName} from '../hooks/use-theme.js';
import type {Key} from '../input/routing.js';
import type {Point, Size} from '../layout/rect.js';
import {KeyDecoder} from './key-decoder.js';

const pasteMode = {on: '\x1b[?2004h', off: '\x1b[?2004l'};
const mouseMode = {on: '\x1b[?1000h\x1b[?1006h', off: '\x1b[?1006l\x1b[?1000l'};
// A terminal that knows these shows all that is between them at once.
const frameMarks = {start: '\x1b[?2026h', end: '\x1b[?2026l'};
// Without wrapping, a frame that is too wide for a window being resized cannot scroll it.
const lineWrap = {on: '\x1b[?7h', off: '\x1b[?7l'};
const enter = ansi.enterAlternativeScreen + ansi.cursorHide + pasteMode.on + lineWrap.off;
// If the window has grown, tmux rewraps what is left on the alternate screen into the scrollback.
const wipe = `\x1b[0m${ansi.cursorTo(0, 0)}${ansi.eraseDown}`;
const leave = `${wipe}${lineWrap.on}${pasteMode.off}${mouseMode.off}${ansi.exitAlternativeScreen}${ansi.cursorShow}`;

/** How long to wait for the rest of an escape sequence, or for a signal that may follow, in milliseconds. */
const patience = {escape: 50, sequence: 500, signal: 20};

const {stdin, stdout} = process;
const isWindows = process.platform === 'win32';

/** Names that Node does not know to have 256 colours. Over ssh, the name is all that is left to go by. */
const richTerminals = /256|direct|truecolor|kitty|alacritty|ghostty|wezterm|^foot/i;

type Listeners = Readonly<{onKeys(keys: Key[]): void; onResize(): void}>;

/** Where only styles changed, as when digits light up, the end of a row is left alone. */
function rewrite(shown: string, text: string): string {
  if (text === '' || withoutEscapes(text) !== withoutEscapes(shown)) return ansi.eraseLine + text;
  const [before, after] = [shown, text].map((row) => row.split(/(?=\x1b\[0[;m])/));
  while (before.pop() === after.at(-1)) after.pop();
  return `${after.join('')}\x1b[0m`;
}

/** The real terminal: it takes the screen over, and puts it back on every way out. */
export class Terminal {
  private isOpen = false;
  private reportsMouse = false;
  /** What each row of the screen shows. */
  private shown: string[] = [];
  private wanted: Readonly<{rows: string[]; cursor: Point}> = {rows: [], cursor: {x: 0, y: 0}};

  get size(): Size {
    return {width: stdout.columns || 80, height: stdout.rows || 24};
  }

  /** A stock xterm has 256 colours, though its name does not say so. */
  get palette(): PaletteName {
    // It makes Node deny that there is any colour, which is for the settings to say.
    const {CI: _, ...env} = process.env;
    return env.XTERM_VERSION || richTerminals.test(env.TERM ?? '') || stdout.hasColors(256, env)
      ? 'full'
      : 'basic';
  }

  open({onKeys, onResize}: Listeners): void {
    beforeLeaving(() => this.close());
    if (!isWindows) {
      process.on('SIGCONT', () => this.resume());
      process.on('SIGTSTP', () => this.suspend());
    }
    stdout.on('resize', () => {
      this.shown = [];
      onResize();
    });
    stdout.on('error', hangUp);
    stdin.on('error', hangUp).on('end', hangUp);

    const decoder = new KeyDecoder();
    let timer: NodeJS.Timeout | undefined;
    stdin.setEncoding('utf8').on('data', (chunk: string) => {
      clearTimeout(timer);
      onKeys(decoder.feed(chunk));
      if (decoder.holds) timer = setTimeout(() => onKeys(decoder.flush()), patience[decoder.holds]);
    });
    this.take();
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    try {
      writeSync(stdout.fd, leave);
      stdin.setRawMode(false);
    } catch {
      // The terminal is gone, and there is nothing to put back.
    }
  }

  /** Writes only the rows that changed, and never clears the screen. An input method opens its window at the cursor. */
  paint(frame = this.wanted): void {
    const hasMoved = !isSameData(frame.cursor, this.wanted.cursor);
    this.wanted = frame;
    if (!this.isOpen) return;
    let output = '';
    for (let row = 0; row < this.size.height; row++) {
      const text = frame.rows[row] ?? '';
      if (text !== this.shown[row]) output += ansi.cursorTo(0, row) + rewrite(this.shown[row] ?? '', text);
      this.shown[row] = text;
    }
    if (output || hasMoved)
      stdout.write(
        frameMarks.start + output + ansi.cursorTo(frame.cursor.x, frame.cursor.y) + frameMarks.end,
      );
  }

  setMouse(on: boolean): void {
    if (this.isOpen && on !== this.reportsMouse) stdout.write(on ? mouseMode.on : mouseMode.off);
    this.reportsMouse = on;
  }

  repaint(): void {
    this.shown = [];
    this.paint();
  }

  /** Asks the terminal to put text on the clipboard (OSC 52). It may ignore that, and never says. */
  copy(text: string): void {
    stdout.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  suspend(): void {
    if (isWindows) return;
    this.close();
    // The whole job stops, as for a real Ctrl+Z, or a shell would go on waiting for `npx`.
    const listeners = process.listeners('SIGTSTP');
    process.removeAllListeners('SIGTSTP');
    process.kill(0, 'SIGTSTP');
    for (const listener of listeners) process.on('SIGTSTP', listener);
    // With no shell to come back from, the signal is ignored, and play simply goes on.
    void this.resume();
  }

  /** `kill %1` wakes the job so that it can die, and taking the terminal at once would stop it again. */
  private async resume(): Promise<void> {
    await sleep(patience.signal);
    // On a busy machine, that time can pass before Node has looked for signals at all.
    await nextTurn();
    // The shell has had the terminal, and may have changed its mode and its size.
    this.take();
    process.kill(process.pid, 'SIGWINCH');
  }

  private take(): void {
    // Node skips a mode that it believes to be set already.
    stdin.setRawMode(false).setRawMode(true);
    if (!this.isOpen) stdout.write(enter + (this.reportsMouse ? mouseMode.on : ''));
    this.isOpen = true;
    this.repaint();
  }
}

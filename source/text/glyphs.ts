import {pegsOf, type Score} from '../engine/score.js';

const unicode = {
  a: '●',
  b: '○',
  dot: '·',
  cross: '×',
  pointer: '▸',
  pointerBack: '◂',
  cited: '◆',
  prompt: '›',
  promptBack: '‹',
  bar: '━',
  track: '─',
  block: '▆',
  more: '…',
  frame: {
    top: '─',
    bottom: '─',
    left: '│',
    right: '│',
    topLeft: '╭',
    topRight: '╮',
    bottomLeft: '╰',
    bottomRight: '╯',
  },
  upDown: '↑↓',
  leftRight: '←→',
  left: '←',
  right: '→',
  /** Beside a mark, so that it does not rest on colour. */
  signs: {found: '★', fits: '✓', breaks: '✗', test: ' '},
  /** A daily that was won after its day. */
  late: '☆',
  /** For an A, a B and a miss, in a text to share. */
  squares: ['🟩', '🟨', '⬜'],
  /** A digit that is in the secret. */
  in: '+',
  /** `1A` and `2B`, in the manner of the large digits. */
  logo: [
    ['▀█  █▀█ ', '▀▀█ █▀█ '],
    [' █  █▀█ ', '█▀▀ █▀▀█'],
    ['▀▀▀ ▀ ▀ ', '▀▀▀ ▀▀▀▀'],
  ],
  /** The digits 0 to 9 and a blank, three cells wide and three high. */
  large: [
    '█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█    ',
    '█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█    ',
    '▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ▀▀▀',
  ],
};

export type Glyphs = typeof unicode;

const ascii: Glyphs = {
  a: '*',
  b: 'o',
  dot: '.',
  cross: 'x',
  pointer: '>',
  pointerBack: '<',
  cited: '!',
  prompt: '>',
  promptBack: '<',
  bar: '=',
  track: '-',
  block: '#',
  more: '...',
  frame: {
    top: '-',
    bottom: '-',
    left: '|',
    right: '|',
    topLeft: '+',
    topRight: '+',
    bottomLeft: '+',
    bottomRight: '+',
  },
  upDown: 'up/dn',
  leftRight: '</>',
  left: 'Left',
  right: 'Right',
  signs: {found: '#', fits: 'v', breaks: 'x', test: ' '},
  late: '+',
  squares: ['*', 'o', ''],
  in: '+',
  logo: [
    ['     _  ', ' _   _  '],
    [' |  |_| ', ' _| |_) '],
    [' |  | | ', '|_  |_) '],
  ],
  large: [
    ' _       _   _       _   _   _   _   _  ',
    '| |  |   _|  _| |_| |_  |_    | |_| |_| ',
    '|_|  |  |_   _|   |  _| |_|   | |_|  _| ',
  ],
};

export function glyphsFor(settings: {ascii: boolean}): Glyphs {
  return settings.ascii ? ascii : unicode;
}

/** The A's first and the misses last, so that they give no place away. */
export function squaresOf(score: Score, length: number, {squares}: Glyphs): string {
  const {a, b} = pegsOf(score);
  return [a, b, length - a - b].map((count, index) => squares[index].repeat(count)).join('');
}

/** One of the three lines of a large digit. Without a digit, it is the place for one. */
export function largeDigit(digit: string, line: number, {large}: Glyphs): string {
  return large[line].slice(4 * (digit ? Number(digit) : 10)).slice(0, 3);
}

/** The three lines of a number in large digits. */
export function largeLines(number: string, glyphs: Glyphs): string[] {
  return [0, 1, 2].map((line) => [...number].map((digit) => `${largeDigit(digit, line, glyphs)} `).join(''));
}

/** In cells. Anything at all shows as at least one. */
export function barLength(value: number, most: number, width: number): number {
  return value > 0 ? Math.max(1, Math.round((value / most) * width)) : 0;
}

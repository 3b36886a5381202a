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
  used: '■',
  unused: '□',
  bar: '━',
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
  minus: '−',
  /** Beside a digit of a past guess. */
  belief: {out: 'ˣ', in: '°', pinned: '•'},
  /** The digits 0 to 9, three cells wide and three high. */
  large: [
    '█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ',
    '█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ',
    '▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ',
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
  used: '#',
  unused: '-',
  bar: '=',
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
  minus: '-',
  belief: {out: 'x', in: 'o', pinned: '*'},
  large: [
    ' _       _   _       _   _   _   _   _  ',
    '| |  |   _|  _| |_| |_  |_    | |_| |_| ',
    '|_|  |  |_   _|   |  _| |_|   | |_|  _| ',
  ],
};

export function glyphsFor(settings: {ascii: boolean}): Glyphs {
  return settings.ascii ? ascii : unicode;
}

/** Packed together, so that nobody reads them as places. */
export function pegsText(score: Score, glyphs: Glyphs): string {
  const {a, b} = pegsOf(score);
  return glyphs.a.repeat(a) + glyphs.b.repeat(b);
}

/** Anything at all shows as at least one cell. */
export function barText(value: number, most: number, width: number, glyphs: Glyphs): string {
  return glyphs.bar.repeat(value > 0 ? Math.max(1, Math.round((value / most) * width)) : 0);
}

export function dotted(parts: (string | false | undefined)[], glyphs: Glyphs): string {
  return parts.filter(Boolean).join(glyphs === ascii ? ', ' : ` ${glyphs.dot} `);
}

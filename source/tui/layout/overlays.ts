// The shapes of the screens that lie over the game.

import {inset, inside, type Rect, splitColumns, splitRows} from './rect.js';
import {isRoomy, isSpacious, type Layout, type StatsContent} from './regions.js';

export function framed(body: Rect, needed: number): {main: Rect; inner: Rect} {
  return body.width >= 60 && body.height >= 13 ? {main: body, inner: inside(body, needed)} : stripped(body);
}

/** A small window has no room for a border, and gets only the title's line. */
export function stripped(body: Rect): {main: Rect; inner: Rect} {
  const [main, rest] = splitRows(body, [1, 'rest']);
  return {main, inner: inset(rest, 1)};
}

export function dialogLayout(body: Rect, kind: 'page' | 'prompt'): Layout {
  const {main, inner} = framed(body, kind === 'page' ? 17 : 9);
  if (kind === 'page') return {panes: {main}, regions: {body: inner}};
  const [text, input, message] = splitRows(inner, [3, 3, 'rest']);
  return {panes: {main}, regions: {body: text, input, message}};
}

/** The list, and beside it a sample of the chosen entry over the daily's week. */
export function menuLayout(body: Rect): Layout {
  if (!isRoomy(body)) {
    const {main, inner} = framed(body, Infinity);
    const [list, desk, message] = splitRows(inner, ['rest', 1, body.height > 13 ? 3 : 2]);
    return {panes: {main, desk}, regions: {body: list, message}};
  }
  const [main, side] = splitColumns(body, [Math.max(38, Math.round(body.width * 0.38)), 'rest']);
  const [sample, week] = splitRows(side, ['rest', isSpacious(body) ? 8 : 6]);
  return {
    panes: {main, sample, week},
    regions: {body: inside(main, 19), sample: inside(sample, 12), week: inside(week, 4)},
  };
}

/** The figures, then the wins by guesses beside the progress, and then the past games. */
export function statsLayout(body: Rect, {hasGames}: StatsContent): Layout {
  if (body.width < 78 || body.height < 23 || !hasGames) {
    const {main, inner} = framed(body, 16);
    const [message, desk, list] = splitRows(inner, [hasGames ? inner.height >> 1 : 3, 1, 'rest']);
    return {panes: {main, desk}, regions: {message, body: list}};
  }
  const inner = inside(body, 20);
  // A title, the average and a bar for each of eight turns; with more room, a line of air under each title too.
  const air = inner.height > 24 ? 1 : 0;
  const [headlines, , middle, , desk, , list] = splitRows(inner, [3, 1, 10 + air, 1, 1, air, 'rest']);
  const [left, , right] = splitColumns(middle, [Math.round(inner.width * 0.4), 4, 'rest']);
  const [[winsTitle, , wins], [progressTitle, , progress]] = [left, right].map((half) =>
    splitRows(half, [1, air, 'rest']),
  );
  return {
    panes: {main: body, wins: winsTitle, progress: progressTitle, desk},
    regions: {headlines, wins, progress, body: list},
  };
}

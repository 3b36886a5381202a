// The shapes of the screens that lie over the game.

import {inset, inside, type Rect, splitColumns, splitRows} from './rect.js';
import type {Layout, ListContent, StatsContent} from './regions.js';

/** A small window has no room for a border, and gets only the title's line. */
function framed(body: Rect, needed: number): {main: Rect; inner: Rect} {
  if (body.width >= 60 && body.height >= 13) return {main: body, inner: inside(body, needed)};
  const [main, rest] = splitRows(body, [1, 'rest']);
  return {main, inner: inset(rest, 1)};
}

export function dialogLayout(body: Rect, kind: 'page' | 'prompt'): Layout {
  const {main, inner} = framed(body, kind === 'page' ? 21 : 9);
  if (kind === 'page') return {panes: {main}, regions: {body: inner}};
  const [text, input, message] = splitRows(inner, [3, 3, 'rest']);
  return {panes: {main}, regions: {body: text, input, message}};
}

export function listLayout(body: Rect, {message: wanted, rows}: ListContent): Layout {
  if (body.width >= 116) {
    const [main, detail] = splitColumns(body, ['rest', Math.round(body.width * 0.41)]);
    const inner = inside(main, 16);
    const [message, , list] = splitRows(inner, [Math.min(wanted, inner.height >> 1), 1, 'rest']);
    return {panes: {main, detail}, regions: {message, body: list, detail: inside(detail, 16)}};
  }
  const {main, inner} = framed(body, 22);
  const messageHeight = Math.min(wanted, inner.height >= 28 ? 12 : inner.height >= 16 ? 6 : 4);
  const gap = inner.height >= 16 ? 1 : 0;
  const listHeight = Math.min(rows, (inner.height - messageHeight - gap) >> 1);
  const [message, , list, title, detail] = splitRows(inner, [messageHeight, gap, listHeight, 1, 'rest']);
  return {panes: {main, detail: title}, regions: {message, body: list, detail}};
}

/** Progress on top. Below it the games, and beside them the wins by number of guesses. */
export function statsLayout(body: Rect, {rows, hasProgress}: StatsContent): Layout {
  if (body.width < 78 || body.height < 23 || rows === 0)
    return listLayout(body, {kind: 'list', message: 5, rows});
  const inner = inside(body, 24);
  const [upper, , message, below] = splitRows(inner, [
    hasProgress ? Math.floor(inner.height * 0.3) : 2,
    1,
    inner.height > 21 ? 4 : 3,
    'rest',
  ]);
  const [left, , right] = splitColumns(below, ['rest', 2, Math.round(inner.width * 0.3)]);
  const [desk, list] = splitRows(left, [1, 'rest']);
  const [title, detail] = splitRows(right, [1, 'rest']);
  return {panes: {main: body, desk, detail: title}, regions: {upper, message, body: list, detail}};
}

import {gameLayout, solutionLayout} from './game.js';
import {dialogLayout, listLayout, statsLayout} from './overlays.js';
import {centred, type Rect, type Size, splitRows} from './rect.js';
import type {Content, Layout} from './regions.js';

export const smallest: Size = {width: 40, height: 12};
export const largest: Size = {width: 150, height: 46};

/** A screen with little to show does not spread it over a large window. */
const mostRoom: Record<Content['kind'], Size> = {
  game: {width: 136, height: 39},
  solution: {width: 136, height: 39},
  list: {width: 132, height: 34},
  stats: {width: 110, height: 32},
  page: {width: 92, height: 28},
  prompt: {width: 72, height: 14},
};

export function fits({width, height}: Size): boolean {
  return width >= smallest.width && height >= smallest.height;
}

/** The part of the window that the game draws on. Layouts count from its corner. */
export function stageOf(window: Size): Rect {
  return centred({x: 0, y: 0, ...window}, largest);
}

export function layoutFor(window: Size, content: Content): Layout {
  const stage = {...stageOf(fits(window) ? window : smallest), x: 0, y: 0};
  const most = content.kind === 'game' && content.hasRival ? largest : mostRoom[content.kind];
  const [body, keys] = splitRows(centred(stage, most), ['rest', 1]);
  const {panes, regions} = bodyLayout(body, content);
  const withRoom = Object.entries(regions).filter(([, rect]) => rect && rect.height > 0 && rect.width > 0);
  return {panes, regions: {...Object.fromEntries(withRoom), keys}};
}

function bodyLayout(body: Rect, content: Content): Layout {
  if (content.kind === 'game') return gameLayout(body, content);
  if (content.kind === 'solution') return solutionLayout(body, content.length);
  if (content.kind === 'stats') return statsLayout(body, content);
  return content.kind === 'list' ? listLayout(body, content) : dialogLayout(body, content.kind);
}

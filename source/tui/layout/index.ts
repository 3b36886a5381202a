import {gameLayout, solutionLayout} from './game.js';
import {dialogLayout, menuLayout, statsLayout} from './overlays.js';
import {centred, type Rect, type Size, splitRows} from './rect.js';
import type {Content, Layout} from './regions.js';
import {reviewLayout} from './review.js';

export const smallest: Size = {width: 40, height: 12};
/** Every screen has the same frame, so that none jumps. A low window has its panes side by side, and needs more width. */
const usual: Size = {width: 120, height: 32};
export const widest = 140;

export function fits({width, height}: Size): boolean {
  return width >= smallest.width && height >= smallest.height;
}

/** The part of the window that the game draws on. Layouts count from its corner. */
export function stageOf(window: Size): Rect {
  return centred({x: 0, y: 0, ...window}, window.height < 20 ? {...usual, width: widest} : usual);
}

function bodyAndKeys(window: Size): Rect[] {
  return splitRows({...stageOf(fits(window) ? window : smallest), x: 0, y: 0}, ['rest', 1]);
}

export function layoutFor(window: Size, content: Content): Layout {
  const [body, keys] = bodyAndKeys(window);
  const {panes, regions} = bodyLayout(body, content);
  return {panes: withRoom(panes), regions: {...withRoom(regions), keys}};
}

function withRoom(rects: Record<string, Rect | undefined>): Record<string, Rect | undefined> {
  return Object.fromEntries(
    Object.entries(rects).filter(([, rect]) => rect && rect.height > 0 && rect.width > 0),
  );
}

function bodyLayout(body: Rect, content: Content): Layout {
  switch (content.kind) {
    case 'game':
      return gameLayout(body, content);
    case 'review':
      return reviewLayout(body, content);
    case 'solution':
      return solutionLayout(body, content.length);
    case 'stats':
      return statsLayout(body, content);
    case 'menu':
      return menuLayout(body);
    default:
      return dialogLayout(body, content.kind);
  }
}

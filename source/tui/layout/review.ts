import {framed, stripped} from './overlays.js';
import {inset, inside, type Rect, splitColumns, splitRows} from './rect.js';
import {isRoomy, isSpacious, type Layout, type ReviewContent} from './regions.js';

// The shapes of the review: the board, the chosen turn's own rows and the story of that turn; or the figures and their bars.

export function reviewLayout(body: Rect, content: ReviewContent): Layout {
  if (isSpacious(body)) return sideBySide(body, content);
  if (content.showsFigures) return figuresAlone(body, content);
  return isRoomy(body) ? twoBoards(body, content) : oneBoard(body, content);
}

/** A heading, a line for each turn, a gap and three lines of their sum. */
const figuresHeight = (rows: number): number => rows + 5;

function sideBySide(body: Rect, {rows, showsFigures}: ReviewContent): Layout {
  const [main, side] = splitColumns(body, [Math.max(54, Math.round(body.width * 0.45)), 'rest']);
  const board = inside(main);
  if (showsFigures) {
    const [figures, bars] = splitRows(side, [Math.min(side.height >> 1, figuresHeight(rows) + 2), 'rest']);
    return {panes: {main, figures, bars}, regions: {board, figures: inside(figures), bars: inside(bars)}};
  }
  const [turn, story] = splitRows(side, ['rest', rows <= 6 && side.height > 30 ? 10 : 8]);
  return {panes: {main, turn, story}, regions: {board, turn: inside(turn), story: inside(story)}};
}

function figuresAlone(body: Rect, {rows}: ReviewContent): Layout {
  const {main, inner} = body.height >= 19 ? framed(body, 21) : stripped(body);
  if (inner.height < figuresHeight(rows) + 7) return {panes: {main}, regions: {figures: inner}};
  const [figures, title, bars] = splitRows(inner, [figuresHeight(rows), 1, 'rest']);
  return {panes: {main, bars: title}, regions: {figures, bars}};
}

function twoBoards(body: Rect, {rows}: ReviewContent): Layout {
  const [top, story] = splitRows(body, ['rest', rows > 6 ? 10 : 9]);
  const [main, turn] = splitColumns(top, [(top.width >> 1) + 1, 'rest']);
  return {
    panes: {main, turn, story},
    regions: {board: inset(main, 1, 1), turn: inset(turn, 1, 1), story: inside(story)},
  };
}

/** The turn's own rows take the place of the board while its number is built. */
function oneBoard(body: Rect, {rows, isBuilding}: ReviewContent): Layout {
  const [main, top, title, story] = splitRows(body, [1, Math.min(rows, body.height - 6), 1, 'rest']);
  return {
    panes: {main, story: title},
    regions: {[isBuilding ? 'turn' : 'board']: top, story: inset(story, 1)},
  };
}

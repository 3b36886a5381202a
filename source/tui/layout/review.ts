import {framed, stripped} from './overlays.js';
import {inset, inside, type Rect, splitColumns, splitRows} from './rect.js';
import {isRoomy, isSpacious, type Layout, type ReviewContent} from './regions.js';

// The shapes of the review: the board, the chosen turn's own rows and the story of that turn; or the figures. The turn's groups may be shown with either.

export function reviewLayout(body: Rect, content: ReviewContent): Layout {
  if (isSpacious(body)) return sideBySide(body, content);
  if (content.showsFigures) return figuresAlone(body, content);
  return isRoomy(body) ? twoBoards(body, content) : oneBoard(body, content);
}

/** A heading, a line for each turn, a gap and three lines of their sum. */
const figuresHeight = (rows: number): number => rows + 5;

function sideBySide(body: Rect, {rows, showsFigures, showsSplits}: ReviewContent): Layout {
  const [main, side] = splitColumns(body, [Math.max(54, Math.round(body.width * 0.45)), 'rest']);
  const board = inside(main);
  if (showsFigures) {
    const [figures, splits] = splitRows(side, [Math.min(side.height >> 1, figuresHeight(rows) + 3), 'rest']);
    const regions = {board, figures: inside(figures, figuresHeight(rows)), splits: inside(splits, 0)};
    return {panes: {main, figures, splits}, regions};
  }
  const [top, story] = splitRows(side, ['rest', rows <= 6 && side.height > 30 ? 10 : 8]);
  const name = showsSplits ? 'splits' : 'turn';
  const regions = {board, [name]: inside(top, showsSplits ? 0 : Infinity), story: inside(story, 0)};
  return {panes: {main, [name]: top, story}, regions};
}

function figuresAlone(body: Rect, {rows}: ReviewContent): Layout {
  const {main, inner} = body.height >= 19 ? framed(body, 21) : stripped(body);
  if (inner.height < figuresHeight(rows) + 7) return {panes: {main}, regions: {figures: inner}};
  const [figures, title, splits] = splitRows(inner, [figuresHeight(rows), 1, 'rest']);
  return {panes: {main, splits: title}, regions: {figures, splits}};
}

function twoBoards(body: Rect, {rows, showsSplits}: ReviewContent): Layout {
  const [top, story] = splitRows(body, ['rest', rows > 6 ? 7 : 9]);
  const [main, turn] = splitColumns(top, [(top.width >> 1) + 2, 'rest']);
  // A row's marker stands in the margin.
  const within = (pane: Rect): Rect =>
    splitRows(inset(pane, 1, 1), [pane.height > rows + 2 ? 1 : 0, 'rest'])[1];
  const name = showsSplits ? 'splits' : 'turn';
  const regions = {
    board: within(main),
    [name]: inset(within(turn), showsSplits ? 1 : 0),
    story: inside(story, 5),
  };
  return {panes: {main, [name]: turn, story}, regions};
}

/** The turn's own rows take the place of the board while its number is built, and so do its groups. */
function oneBoard(body: Rect, {rows, isBuilding, showsSplits}: ReviewContent): Layout {
  const [main, top, title, story] = splitRows(body, [
    1,
    Math.min(showsSplits ? 12 : rows, body.height - 6),
    1,
    'rest',
  ]);
  const shown = showsSplits ? {splits: inset(top, 1)} : isBuilding ? {turn: top} : {board: top};
  return {panes: {main, story: title}, regions: {...shown, story: inset(story, 1)}};
}

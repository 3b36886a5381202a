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

function sideBySide(body: Rect, {rows, showsFigures, showsSplits}: ReviewContent): Layout {
  const [main, side] = splitColumns(body, [Math.max(54, Math.round(body.width * 0.45)), 'rest']);
  const board = inside(main);
  if (showsFigures) {
    const [figures, bars] = splitRows(side, [Math.min(side.height >> 1, figuresHeight(rows) + 3), 'rest']);
    return {
      panes: {main, figures, bars},
      regions: {board, figures: inside(figures, figuresHeight(rows)), bars: inside(bars, 0)},
    };
  }
  const [turn, story] = splitRows(side, ['rest', rows <= 6 && side.height > 30 ? 10 : 8]);
  return {
    panes: {main, turn, story},
    regions: {board, turn: inside(turn, showsSplits ? 0 : Infinity), story: inside(story, 0)},
  };
}

function figuresAlone(body: Rect, {rows}: ReviewContent): Layout {
  const {main, inner} = body.height >= 19 ? framed(body, 21) : stripped(body);
  if (inner.height < figuresHeight(rows) + 7) return {panes: {main}, regions: {figures: inner}};
  const [figures, title, bars] = splitRows(inner, [figuresHeight(rows), 1, 'rest']);
  return {panes: {main, bars: title}, regions: {figures, bars}};
}

function twoBoards(body: Rect, {rows, showsSplits}: ReviewContent): Layout {
  const [top, story] = splitRows(body, ['rest', rows > 6 ? 7 : 9]);
  const [main, turn] = splitColumns(top, [(top.width >> 1) + 2, 'rest']);
  // A row's marker stands in the margin.
  const within = (pane: Rect): Rect =>
    splitRows(inset(pane, 1, 1), [pane.height > rows + 2 ? 1 : 0, 'rest'])[1];
  return {
    panes: {main, turn, story},
    regions: {
      board: within(main),
      turn: showsSplits ? inset(within(turn), 1) : within(turn),
      story: inside(story, 5),
    },
  };
}

/** The turn's own rows take the place of the board while its number is built, and so do its groups. */
function oneBoard(body: Rect, {rows, isBuilding, showsSplits}: ReviewContent): Layout {
  const [main, top, title, story] = splitRows(body, [
    1,
    Math.min(showsSplits ? 12 : rows, body.height - 6),
    1,
    'rest',
  ]);
  const shown = showsSplits ? {turn: inset(top, 1)} : isBuilding ? {turn: top} : {board: top};
  return {panes: {main, story: title}, regions: {...shown, story: inset(story, 1)}};
}

// The shapes of the playing screen, from the roomiest window to the smallest.
import {inset, inside, type Rect, splitColumns, splitRows} from './rect.js';
import type {GameContent, Layout} from './regions.js';

const inputHeight = 3;
const legend = {width: 28, height: 2};
/** A label of up to five cells, then ten digits with a cell on each side for a bracket. */
const notesWidth = 26;

export function gameLayout(body: Rect, content: GameContent): Layout {
  const {width, height} = body;
  if (height < 19)
    return width >= (content.hasRival ? 140 : 110) ? strip(body, content) : narrow(body, content);
  if (content.hasRival) return width >= 76 ? twoBoards(body, content) : narrow(body, content);
  if (width >= 112 && height >= 29) return withSidePanes(body, content);
  return width >= 72 ? onePane(body, content) : narrow(body, content);
}

/** 120x30 and up: the board over the box in one pane, and the notes over what is known beside it. */
function withSidePanes(body: Rect, {length, isPuzzle, finalRows}: GameContent): Layout {
  const [main, side] = splitColumns(body, ['rest', Math.round(body.width * 0.41)]);
  const inner = inside(main);
  if (finalRows) {
    // Each row of large digits takes three lines, and the ending makes do with what they leave.
    const [board, message] = splitRows(inner, [
      'rest',
      Math.max(3, Math.min(5, inner.height - 3 * finalRows - 1)),
    ]);
    if (isPuzzle) return {panes: {main, upper: side}, regions: {board, message, upper: inside(side, 0)}};
    const [upper, lower] = splitRows(side, [Math.max(10, side.height - 22), 'rest']);
    return {
      panes: {main, upper, lower},
      regions: {board, message, upper: inside(upper, 0), lower: inside(lower, 0)},
    };
  }
  const [upper, lower] = splitRows(side, [length + 4, 'rest']);
  const [board, desk] = splitRows(inner, ['rest', inputHeight]);
  const [input, , message] = splitColumns(desk, [24, 2, 'rest']);
  return {
    panes: {main, upper, lower},
    regions: {board, input, message, upper: inside(upper, 0), lower: inside(lower, 0)},
  };
}

/** 80x24: the same, in one frame. At the end, the verdicts take the place of the thinking. */
function onePane(main: Rect, {length, finalRows}: GameContent): Layout {
  if (finalRows) {
    const [board, , message] = splitRows(inside(main, 17), ['rest', 1, 7]);
    return {panes: {main}, regions: {board, message: inset(message, 1)}};
  }
  const inner = inside(main, 21);
  const [left, , side] = splitColumns(inner, ['rest', 2, Math.round(inner.width * 0.42)]);
  const [board, input, message] = splitRows(left, ['rest', inputHeight, 3]);
  const [upper, title, lower] = splitRows(side, [length + 2, 1, 'rest']);
  return {panes: {main, lower: title}, regions: {board, input, message: inset(message, 1), upper, lower}};
}

/** Two boards over the box and the notes. */
function twoBoards(body: Rect, {length, finalRows}: GameContent): Layout {
  const isOver = finalRows !== undefined;
  // While the boards have no use for more than twelve rows, the message gets the rest.
  const spare = body.height < 27 ? body.height - 12 : 0;
  const [top, bottom] = splitRows(body, ['rest', Math.max(spare, body.height > 42 ? 11 : 9)]);
  const [main, rival] = splitColumns(top, [top.width >> 1, 'rest']);
  const [desk, upper] = splitColumns(bottom, ['rest', body.width < 110 ? legend.width + 4 : rival.width]);
  const [grid, key] = splitRows(inside(upper), isOver ? ['rest', 0] : [length + 1, 'rest']);
  return {
    panes: {main, rival, desk, upper},
    regions: {
      board: inside(main, 9),
      rival: inside(rival, 9),
      upper: grid,
      legend: key.height > legend.height ? splitRows(key, ['rest', legend.height])[1] : undefined,
      ...deskRegions(inside(desk), isOver),
    },
  };
}

/** An editor's short panel: every pane side by side. */
function strip(body: Rect, {hasRival, finalRows}: GameContent): Layout {
  const isOver = finalRows !== undefined;
  const boardWidth = hasRival ? 34 : Math.round(body.width * 0.38);
  const [main, rival, desk, upper] = splitColumns(body, [
    boardWidth,
    hasRival ? boardWidth : 0,
    'rest',
    legend.width + 4,
  ]);
  const [grid, key] = splitRows(inside(upper), ['rest', isOver ? 0 : legend.height]);
  return {
    panes: {main, desk, upper, ...(hasRival && {rival})},
    regions: {
      board: inside(main, 9),
      rival: hasRival ? inside(rival, 9) : undefined,
      upper: grid,
      legend: key,
      ...deskRegions(inside(desk), isOver),
    },
  };
}

function deskRegions(desk: Rect, isOver: boolean): Layout['regions'] {
  const [input, message] = splitRows(desk, [isOver ? 0 : inputHeight, 'rest']);
  return {input, message};
}

/** A split pane or a phone: no borders, and the notes only if they fit or are called up. */
function narrow(body: Rect, {length, hasRival, isStepping, finalRows, ...content}: GameContent): Layout {
  const isOver = finalRows !== undefined;
  const notesOpen = content.notesOpen || isStepping;
  const wanted = body.height < 15 ? 3 : isStepping ? Math.max(4, Math.min(8, body.height - 11)) : 4;
  const messageHeight = notesOpen ? Math.min(wanted, body.height - length - 4) : wanted;
  const [title, top, desk, input, message] = splitRows(body, [
    1,
    'rest',
    1,
    isOver ? 0 : 1,
    messageHeight + (isOver ? 1 : 0),
  ]);
  const bottom = {input: inset(input, 1), message: inset(message, 1)};
  if (hasRival && !notesOpen) {
    const [main, rivalTitle] = splitColumns(title, [title.width >> 1, 'rest']);
    const [board, rival] = splitColumns(top, [top.width >> 1, 'rest']);
    return {panes: {main, rival: rivalTitle, desk}, regions: {board, rival, ...bottom}};
  }
  const isRoomy = body.width >= 56 && top.height > length && !isOver;
  const [board, side] = splitColumns(top, ['rest', isRoomy ? legend.width : notesOpen ? notesWidth : 0]);
  const hasLegend = isRoomy && side.height > length + 1 + legend.height;
  const [upper, key] = splitRows(side, ['rest', hasLegend ? legend.height : 0]);
  return {panes: {main: title, desk}, regions: {board, upper, legend: key, ...bottom}};
}

/** As a game with no box: the rows, the notes and the steps. */
export function solutionLayout(body: Rect, length: number): Layout {
  if (body.width < 72 || body.height < 19) {
    const [main, top, title, lower] = splitRows(body, [
      1,
      Math.max(length + 1, Math.min(7, body.height - 6)),
      1,
      'rest',
    ]);
    const [board, upper] = splitColumns(top, ['rest', notesWidth]);
    return {panes: {main, lower: title}, regions: {board, upper, lower: inset(lower, 1)}};
  }
  const [main, side] = splitColumns(body, ['rest', Math.max(38, Math.round(body.width * 0.41))]);
  const [upper, lower] = splitRows(side, [length + 4, 'rest']);
  return {
    panes: {main, upper, lower},
    regions: {board: inside(main), upper: inside(upper), lower: inside(lower)},
  };
}

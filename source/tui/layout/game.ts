// The shapes of the playing screen, from the roomiest window to the smallest.
import {inset, inside, type Rect, splitColumns, splitRows} from './rect.js';
import type {GameContent, Layout} from './regions.js';

const inputHeight = 3;
const legend = {width: 28, height: 2};
/** A label of up to five cells and a gap, then ten digits two cells apart. */
const notesWidth = 25;

export function gameLayout(body: Rect, content: GameContent): Layout {
  const {width, height} = body;
  if (height < 19)
    return width >= (content.hasRival ? 140 : 110) ? strip(body, content) : narrow(body, content);
  if (content.hasRival) return width >= 76 ? twoBoards(body, content) : narrow(body, content);
  if (width >= 100 && height >= 29) return withSidePanes(body, content);
  return width >= 72 ? onePane(body, content) : narrow(body, content);
}

/** 120x30 and up: the board and the box in one pane, the notes and the field of dots beside it. */
function withSidePanes(body: Rect, {length, isOver}: GameContent): Layout {
  const [main, side] = splitColumns(body, ['rest', Math.round(body.width * 0.42)]);
  const [upper, lower] = splitRows(side, [isOver ? Math.max(9, side.height - 30) : length + 5, 'rest']);
  const [status, , board, , desk] = splitRows(inside(main, 0), [1, 1, 'rest', 1, inputHeight + 5]);
  const [entry, message] = splitRows(desk, [inputHeight, 'rest']);
  const [input, , aside] = splitColumns(entry, ['rest', 2, legend.width]);
  return {
    panes: {main, upper, lower},
    regions: {
      status: inset(status, 1),
      board,
      upper: inside(upper, 0),
      lower: inside(lower, 0),
      ...(isOver
        ? {message: inset(desk, 1)}
        : {input, legend: splitRows(aside, [legend.height, 'rest'])[0], message: inset(message, 1)}),
    },
  };
}

/** 80x24: the notes, the legend and the box beside the board. At the end, the verdicts take their place. */
function onePane(main: Rect, {length, isOver}: GameContent): Layout {
  const [top, , message] = splitRows(inside(main, 17), ['rest', 1, main.height < 27 ? 4 : 6]);
  if (isOver) return {panes: {main}, regions: {board: top, message: inset(message, 1)}};

  const [board, , side] = splitColumns(top, ['rest', 2, main.width < 100 ? 30 : 44]);
  const [upper, middle, input] = splitRows(side, [length + 2, 'rest', inputHeight]);
  const hasPossible = middle.height >= 6;
  const [lower, , key] = splitRows(middle, [
    'rest',
    hasPossible ? 1 : 0,
    Math.min(middle.height, legend.height),
  ]);
  return {
    panes: {main},
    regions: {
      board,
      upper,
      input,
      lower: hasPossible ? lower : undefined,
      legend: key.height === legend.height ? key : undefined,
      message: inset(message, 1),
    },
  };
}

/** Two boards over the box and the notes. */
function twoBoards(body: Rect, {length, isOver}: GameContent): Layout {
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
function strip(body: Rect, {hasRival, isOver}: GameContent): Layout {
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
function narrow(body: Rect, {length, hasRival, notesOpen, isOver}: GameContent): Layout {
  const wanted = body.height >= 15 ? 4 : 3;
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

// The shapes of the playing screen, from the roomiest window to the smallest.
import {inset, inside, type Rect, splitColumns, splitRows} from './rect.js';
import {type GameContent, isRoomy, isSpacious, type Layout} from './regions.js';

const inputHeight = 3;
/** A label of up to five cells, then ten digits with a cell on each side for a bracket. */
const notesWidth = 26;
/** With a cell of air on each side, and then in a frame. */
const [airyNotesWidth, notesPaneWidth] = [notesWidth + 2, notesWidth + 6];

export function gameLayout(body: Rect, content: GameContent): Layout {
  const {width, height} = body;
  if (height < 19)
    return width >= (content.hasRival ? 140 : 110) ? strip(body, content) : narrow(body, content);
  if (isSpacious(body)) return (content.hasRival ? deskBetweenBoards : withSidePanes)(body, content);
  if (content.hasRival) return width >= 76 ? twoBoards(body, content) : narrow(body, content);
  return isRoomy(body) ? onePane(body, content) : narrow(body, content);
}

/** The lines that rows of large digits take, with air above and below. */
const largeBoardHeight = (rows: number): number => 3 * rows + 2;

/** On the last row of a full board of large digits, the box gives up its frame so that nothing touches it. */
function inputHeightIn({height}: Rect, rows: number): number {
  const spare = height - largeBoardHeight(rows);
  return height > 24 && spare > 0 ? Math.min(spare, inputHeight) : inputHeight;
}

/** 120x30 and up: the board over the box in one pane, and the notes over what is known beside it. */
function withSidePanes(body: Rect, {length, counts, isOver, rows}: GameContent): Layout {
  const [main, side] = splitColumns(body, ['rest', Math.round(body.width * 0.41)]);
  const inner = inside(main);
  if (isOver) {
    const spare = inner.height - largeBoardHeight(rows);
    // Where the large digits leave no room for the result, it stands over the lesson.
    const isFull = spare >= 0 && spare < 4;
    const [board, message] = splitRows(inner, ['rest', isFull ? 0 : spare === 4 ? 4 : 5]);
    const [desk, lesson, progress] = splitRows(side, [isFull ? 10 : 0, 'rest', counts && !isFull ? 12 : 0]);
    return {
      panes: {main, desk, lesson, progress},
      regions: {
        board,
        message: isFull ? inside(desk, 0) : message,
        lesson: inside(lesson, 0),
        progress: inside(progress, 0),
      },
    };
  }
  const [notes, known] = splitRows(side, [length + 4, 'rest']);
  const [board, desk] = splitRows(inner, ['rest', inputHeightIn(inner, rows)]);
  const [input, , message] = splitColumns(desk, [24, 2, 'rest']);
  return {
    panes: {main, notes, known},
    regions: {board, input, message, notes: inside(notes, 0), known: inside(known, 0)},
  };
}

/** 80x24: the same, in one frame. At the end, the marks take the place of the thinking. */
function onePane(main: Rect, {length, isPuzzle, isStepping, hasOnlyHint, isOver, rows}: GameContent): Layout {
  if (isOver) {
    const inner = inside(main, 17);
    // A short game leaves more room for its lesson.
    const [board, , message] = splitRows(inner, [
      Math.min(2 * rows - 1, Math.max(8, inner.height - 11)),
      1,
      'rest',
    ]);
    return {panes: {main}, regions: {board, message: inset(message, 1)}};
  }
  const [top, desk] = splitRows(inside(main, 20), ['rest', inputHeight]);
  // The brackets of a supposition need wider notes, for which the board gives up its air.
  const [left, , side] = splitColumns(top, [
    'rest',
    2,
    Math.max(isPuzzle || isStepping ? 35 : 0, Math.round(top.width * 0.42)),
  ]);
  const [board] = splitRows(left, ['rest', 1]);
  const [input, , message] = splitColumns(desk, [22, 2, 'rest']);
  const [notes, title, known] = splitRows(side, [length + 2, 1, 'rest']);
  const said = hasOnlyHint ? {known: {...known, height: known.height + desk.height}} : {known, message};
  return {panes: {main, known: title}, regions: {board, input, notes, ...said}};
}

/** When the game is over, its lesson takes the place of the notes. */
const notesOrLesson = ({isOver}: GameContent): 'notes' | 'lesson' => (isOver ? 'lesson' : 'notes');

/** Both boards in their panes, with the box under the one whose turn it is. */
function boardRegions(panes: Rect[], {isRivalsTurn, isOver, rows}: GameContent): Layout['regions'] {
  const [first, second] = panes.map((pane) =>
    splitRows(inside(pane, isOver && pane.height < 19 ? rows : Infinity), [
      'rest',
      isOver ? 0 : inputHeightIn(inside(pane), rows),
    ]),
  );
  return {board: first[0], rival: second[0], input: (isRivalsTurn ? second : first)[1]};
}

/** A race at 120x30 and up: two tall boards, with the notes and the message between them. */
function deskBetweenBoards(body: Rect, content: GameContent): Layout {
  const boardWidth = Math.min(48, (body.width - 30) >> 1);
  const [main, middle, rival] = splitColumns(body, [boardWidth, 'rest', boardWidth]);
  const [side, desk] = splitRows(middle, [content.isOver ? 12 : content.length + 4, 'rest']);
  const name = notesOrLesson(content);
  return {
    panes: {main, rival, [name]: side, desk},
    regions: {...boardRegions([main, rival], content), [name]: inside(side), message: inside(desk, 0)},
  };
}

/** Two boards over the message and the notes. */
function twoBoards(body: Rect, content: GameContent): Layout {
  const {length, isOver} = content;
  const [top, bottom] = splitRows(body, [
    'rest',
    Math.max(length + 3, Math.min(isOver ? 11 : 10, body.height - 13)),
  ]);
  const [main, rival] = splitColumns(top, [top.width >> 1, 'rest']);
  const [desk, side] = splitColumns(bottom, ['rest', notesPaneWidth]);
  const name = notesOrLesson(content);
  return {
    panes: {main, rival, desk, [name]: side},
    regions: {
      ...boardRegions([main, rival], content),
      [name]: inside(side),
      message: inside(desk),
    },
  };
}

/** An editor's short panel: every pane side by side. */
function strip(body: Rect, content: GameContent): Layout {
  const {hasRival, isOver} = content;
  const name = notesOrLesson(content);
  const boardWidth = hasRival ? 34 : Math.round(body.width * 0.38);
  const [main, rival, desk, side] = splitColumns(body, [
    boardWidth,
    hasRival ? boardWidth : 0,
    'rest',
    notesPaneWidth,
  ]);
  const [input, message] = splitRows(inside(desk), [isOver ? 0 : inputHeight, 'rest']);
  return {
    panes: {main, desk, [name]: side, ...(hasRival && {rival})},
    regions: {
      board: inside(main, 9),
      rival: hasRival ? inside(rival, 9) : undefined,
      [name]: inside(side),
      input,
      message,
    },
  };
}

/** A split pane or a phone: no borders, and the notes only if they fit or are called up. */
function narrow(body: Rect, {length, hasRival, isStepping, isOver, rows, ...content}: GameContent): Layout {
  const notesOpen = content.notesOpen || isStepping;
  const wanted = body.height < 15 ? 3 : isStepping ? Math.max(4, Math.min(8, body.height - 11)) : 4;
  const messageHeight = notesOpen ? Math.min(wanted, body.height - length - 4) : wanted;
  const [title, top, desk, input, message] = splitRows(body, [
    1,
    'rest',
    1,
    isOver ? 0 : 1,
    // The rows that an ending has no use for go to its lesson.
    isOver ? Math.max(messageHeight + 1, Math.min(16, body.height - rows - 3)) : messageHeight,
  ]);
  const bottom = {input: inset(input, 1), message: inset(message, 1)};
  if (hasRival && !notesOpen && !content.hasTally) {
    const [main, rivalTitle] = splitColumns(title, [title.width >> 1, 'rest']);
    const [board, rival] = splitColumns(top, [top.width >> 1, 'rest']);
    return {panes: {main, rival: rivalTitle, desk}, regions: {board, rival, ...bottom}};
  }
  const hasSide = body.width >= (content.hasTally ? 66 : 56) && top.height > length && !isOver;
  const [board, notes] = splitColumns(top, ['rest', hasSide ? airyNotesWidth : notesOpen ? notesWidth : 0]);
  return {panes: {main: title, desk}, regions: {board, notes, ...bottom}};
}

/** As a game with no box: the rows, the notes and the steps. */
export function solutionLayout(body: Rect, length: number): Layout {
  if (!isRoomy(body)) {
    const [main, top, title, known] = splitRows(body, [
      1,
      Math.max(length + 1, Math.min(7, body.height - 6)),
      1,
      'rest',
    ]);
    const [board, notes] = splitColumns(top, ['rest', notesWidth]);
    return {panes: {main, known: title}, regions: {board, notes, known: inset(known, 1)}};
  }
  const [main, side] = splitColumns(body, ['rest', Math.max(38, Math.round(body.width * 0.41))]);
  const [notes, known] = splitRows(side, [length + 4, 'rest']);
  return {
    panes: {main, notes, known},
    regions: {board: inside(main), notes: inside(notes), known: inside(known)},
  };
}

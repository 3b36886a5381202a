import {framed, stripped} from './overlays.js';
import {inside, type Rect, splitColumns, splitRows} from './rect.js';
import {isSpacious, type Layout, type ReviewContent} from './regions.js';

// The shapes of the review: the board, the lesson, the chosen turn and the numbers left.

const chartHeight = 7;

export function reviewLayout(body: Rect, content: ReviewContent): Layout {
  if (isSpacious(body)) return fourPanes(body, content);
  return body.width >= 60 && body.height >= 16 ? twoColumns(body, content) : stacked(body, content);
}

function fourPanes(body: Rect, {rows, lesson}: ReviewContent): Layout {
  const [left, right] = splitColumns(body, ['rest', Math.round(body.width * 0.56)]);
  // Large digits, three lines each, come before the chart.
  const hasChart = Math.max(19, 3 * rows) + 2 + chartHeight <= left.height;
  const [main, lower] = splitRows(left, ['rest', hasChart ? chartHeight : 0]);
  const [upper, detail] = splitRows(right, [Math.min(7, lesson(right.width - 4)) + 2, 'rest']);
  const [board, trail] = splitRows(inside(main), ['rest', hasChart ? 0 : 1]);
  return {
    panes: {main, upper, detail, ...(hasChart && {lower})},
    regions: {
      board,
      lower: hasChart ? inside(lower) : trail,
      upper: inside(upper),
      detail: inside(detail, 19),
    },
  };
}

function twoColumns(body: Rect, {lesson, showsFigures}: ReviewContent): Layout {
  const {main, inner} = body.height >= 19 ? framed(body, 20) : stripped(body);
  const air = inner.height >= 19 ? 1 : 0;
  const [upper, , middle, lower] = splitRows(inner, [Math.min(4 + air, lesson(inner.width)), air, 'rest', 1]);
  const [board, , side] = splitColumns(middle, [
    showsFigures ? 0 : inner.width >= 72 ? 35 : 29,
    showsFigures ? 0 : 2,
    'rest',
  ]);
  const [title, detail] = splitRows(side, [1, 'rest']);
  return {panes: {main, detail: title}, regions: {upper, board, detail, lower}};
}

/** The lesson has no place of its own, and comes with its turn. */
function stacked(body: Rect, {rows, showsFigures}: ReviewContent): Layout {
  const {main, inner} = stripped(body);
  const [board, title, detail] = splitRows(inner, [
    showsFigures ? 0 : Math.min(rows, (inner.height >> 1) - 1),
    1,
    'rest',
  ]);
  return {panes: {main, detail: title}, regions: {board, detail}};
}

import fc from 'fast-check';
import {expect, test} from 'vitest';
import {layoutFor, stageOf} from '../../source/tui/layout/index.js';
import {draw} from '../support/app.js';
import {check, rulesOf} from '../support/arbitrary.js';
import {naiveScore} from '../support/naive.js';
import {createTestStore} from '../support/store.js';

const windows = fc.record({width: fc.integer({min: 40, max: 170}), height: fc.integer({min: 12, max: 52})});
const length = fc.integer({min: 2, max: 6});
const games = fc.record({
  kind: fc.constant('game'),
  length,
  hasRival: fc.boolean(),
  isRivalsTurn: fc.boolean(),
  notesOpen: fc.boolean(),
  isStepping: fc.boolean(),
  hasTally: fc.boolean(),
  hasOnlyHint: fc.boolean(),
  isPuzzle: fc.boolean(),
  counts: fc.boolean(),
  isOver: fc.boolean(),
  rows: fc.oneof(fc.integer({min: 1, max: 9}), fc.integer({min: 1, max: 99})),
});
const contents = fc.oneof(
  {weight: 5, arbitrary: games},
  {
    weight: 1,
    arbitrary: fc.record({
      kind: fc.constant('review'),
      isBuilding: fc.boolean(),
      showsSplits: fc.boolean(),
      rows: fc.integer({min: 1, max: 99}),
      showsFigures: fc.boolean(),
    }),
  },
  {
    weight: 1,
    arbitrary: fc.record({kind: fc.constant('stats'), hasGames: fc.boolean()}),
  },
  {weight: 1, arbitrary: fc.record({kind: fc.constant('solution'), length})},
  {weight: 1, arbitrary: fc.constantFrom({kind: 'menu'}, {kind: 'page'}, {kind: 'prompt'})},
);

const overlap = (one, other) =>
  one.x < other.x + other.width &&
  other.x < one.x + one.width &&
  one.y < other.y + other.height &&
  other.y < one.y + one.height;

const edgesOf = ({x, y, width, height}) => [
  {x, y, width, height: 1},
  {x, y: y + height - 1, width, height: 1},
  {x, y, width: 1, height},
  {x: x + width - 1, y, width: 1, height},
];

test('regions never overlap each other or a border, and never leave the window', () =>
  check(5000, windows, contents, (window, content) => {
    const {panes, regions} = layoutFor(window, content);
    const stage = stageOf(window);
    const rects = Object.values(regions);
    const outside = [...rects, ...Object.values(panes)].filter(
      ({x, y, width, height}) =>
        Math.min(x, y, width - 1, height - 1) < 0 ||
        stage.x + x + width > window.width ||
        stage.y + y + height > window.height,
    );
    const borders = Object.values(panes).flatMap(edgesOf);
    const clashing = rects.filter((rect) =>
      [...rects, ...borders].some((other) => other !== rect && overlap(rect, other)),
    );
    expect([...outside, ...clashing]).toEqual([]);
  }));

test('a game always has room for its boards, the box, what is said and the notes that are called up', () =>
  check(5000, windows, games, (window, content) => {
    const {board, rival = board, input, message, notes, known} = layoutFor(window, content).regions;
    expect(Math.min(board.height, rival.height)).toBeGreaterThanOrEqual(Math.min(4, content.rows));
    // A hint that is all there is to say takes the room of the message.
    expect(message ?? (content.hasOnlyHint ? known : undefined)).toBeDefined();
    if (content.isOver) return;
    expect(input.width).toBeGreaterThan(20);
    if (content.notesOpen || notes) expect(notes.height).toBeGreaterThan(content.length);
  }));

test('whatever the window and the rules, the latest row is drawn whole, with its score', () =>
  check(
    60,
    windows,
    length,
    fc.constantFrom(2, 8, 12, 99),
    fc.constantFrom('solo', 'duel'),
    fc.boolean(),
    async (window, length, turns, mode, isWon) => {
      const [secret, guess] = ['012345', '654321'].map((code) => code.slice(0, length));
      const session = createTestStore(
        {mode, rules: rulesOf(length, '0-6', false, turns), secret},
        {settings: {ascii: true}},
      );
      await session.send(...(mode === 'duel' ? [guess] : []), isWon ? secret : guess);
      const frame = draw(session, window);
      // In ASCII only Ink writes this mark, on a row that it had to cut.
      expect(frame).not.toContain('…');
      expect(frame).toMatch(new RegExp(`^[ |]*1 .* ${naiveScore(secret, isWon ? secret : guess)}`, 'm'));
    },
  ));

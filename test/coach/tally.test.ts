import fc from 'fast-check';
import {expect, test} from 'vitest';
import {nextPick, rowsOfPick} from '../../source/coach/tally.js';
import {presets} from '../../source/engine/rules.js';
import {english} from '../../source/i18n/en/index.js';
import {catalogues} from '../../source/i18n/index.js';
import {joined} from '../../source/text/format.js';
import {nextPickParagraphs} from '../../source/text/tally.js';
import {check, classic, positions, rulesOf, smallRules} from '../support/arbitrary.js';
import {cluesOf, hasPicks, naiveFits, naiveScore} from '../support/naive.js';
import {gameAfter} from '../support/store.js';

const noZero = {...classic, leadingZero: false};
const allRules = [
  ...smallRules,
  rulesOf(4, '0-7'),
  rulesOf(5, '0-5'),
  rulesOf(4, '1-5', true),
  {...rulesOf(4, '0-6'), leadingZero: false},
];

/** Some picks of any legal number, or of the secret with one changed. */
const drafts = fc
  .tuple(
    positions(allRules, {least: 0, most: 5}),
    fc.nat(),
    fc.array(fc.nat(5), {minLength: 5, maxLength: 5}),
  )
  .map(([position, index, sources]) => {
    const {secret, codes} = position;
    const other = codes[index % codes.length];
    const draft = [...secret]
      .map((digit, offset) => [digit, digit, other[offset]][sources[offset]] ?? '_')
      .join('');
    return [position, draft];
  })
  .filter(([{codes}, draft]) => codes.some((code) => hasPicks(code, draft)));

const put = (draft, {digit, offset}) => [...draft].with(offset, digit).join('');
const pegs = (score) => [Number(score[0]), Number(score[2])];

test('a draft that can become a number that fits has an offer, and one of its picks leads to each such number', async () => {
  const seen = new Set();
  await check(2500, drafts, ([{rules, codes, clues}, draft]) => {
    const next = nextPick(draft, {rules, clues});
    const ends = naiveFits(codes, clues).filter((code) => hasPicks(code, draft));
    seen.add(next.is);
    expect(next.is === 'fits').toBe(ends.includes(draft));
    for (const end of ends.filter((each) => each !== draft))
      expect(next.picks.some(({digit, offset}) => end[offset] === digit)).toBe(true);
  });
  expect([...seen].sort()).toEqual([
    'breaks',
    'clash',
    'dead-end',
    'fits',

    'offer',
    'unfillable',
  ]);
});

test('each offered pick is legal, gives its row what it needs, and does not leave the draft stuck', () =>
  check(1500, drafts, ([{rules, codes, clues}, draft]) => {
    const {picks = [], row} = nextPick(draft, {rules, clues});
    for (const pick of picks) {
      const longer = put(draft, pick);
      const ends = codes.filter((code) => hasPicks(code, longer));
      expect(draft[pick.offset]).toBe('_');
      expect(['offer', 'fits', 'clash', 'dead-end']).toContain(nextPick(longer, {rules, clues}).is);
      expect(ends).not.toEqual([]);
      if (!row) {
        expect(clues.map(({guess}) => naiveScore(longer, guess))).toEqual(clues.map(({score}) => score));
        continue;
      }
      const [[a, b], [laterA, laterB]] = [draft, longer].map((each) => pegs(naiveScore(each, row.guess)));
      expect(a < pegs(row.score)[0] ? laterA - a : laterB - b).toBe(1);
    }
  }));

test('the rows that a stuck draft is said to break cannot all be fitted from it', async () => {
  const seen = new Set();
  await check(2500, drafts, ([{rules, codes, clues}, draft]) => {
    const {is, rows, row, blockers} = nextPick(draft, {rules, clues});
    const blamed = rows ?? (blockers && [row.row, ...blockers]);
    if (!blamed) return;
    seen.add(is);
    const ends = codes.filter((code) => hasPicks(code, draft));
    expect(
      naiveFits(
        ends,
        blamed.map((each) => clues[each - 1]),
      ),
    ).toEqual([]);
  });
  expect(seen.size).toBe(2);
});

test('the offer does not depend on what the digits are called, so it knows no more than the rows say', () =>
  check(
    300,
    drafts.filter(([{rules}]) => rules.leadingZero !== false),
    ([{rules, clues}, draft]) => {
      const mirror = (text) =>
        text.replace(/\d/g, (digit) => Number(rules.digits[0]) + Number(rules.digits[2]) - digit);
      const offered = (some, rows, rename) =>
        (nextPick(some, {rules, clues: rows}).picks ?? [])
          .map(({digit, offset}) => rename(digit) + offset)
          .sort();
      const mirrored = clues.map(({guess, score}) => ({guess: mirror(guess), score}));
      expect(offered(mirror(draft), mirrored, mirror)).toEqual(offered(draft, clues, String));
    },
  ));

test('the digits that a broken row is said to lend are the ones that score', () =>
  check(1000, drafts, ([{rules, clues}, draft]) => {
    const {breach} = nextPick(draft, {rules, clues});
    if (!breach) return;
    const {guess, score} = clues[breach.row - 1];
    const countIn = ([a, b]) => ({a, b, right: a + b})[breach.kind];
    expect([breach.count, breach.digits.length]).toEqual(
      [score, naiveScore(draft, guess)].map(pegs).map(countIn),
    );
    expect(breach.count).not.toBe(breach.digits.length);
    for (const digit of breach.digits)
      expect([guess, draft].every((each) => each.includes(digit))).toBe(true);
  }));

const five = '1234=0A1B 5167=0A1B 0819=1A1B 0582=0A1B 9873=0A1B';
const takeBack = ' Take back a pick.';

test.each([
  [classic, five, '____', 'Row 3 needs 1A1B. Try its 1 in 3rd place, or 9 in 4th.'],
  [classic, five, '0___', `Row 4 has no A, but 0___ keeps its 0 in place.${takeBack}`],
  [classic, five, '___9', 'Row 2 needs 1B. Try its 6 in 1st place, or 6 in 2nd.'],
  [
    classic,
    '1234=0A1B',
    '____',
    'Row 1 needs 1B. Try its 2, 3 or 4 in 1st place, or 1, 3 or 4 in 2nd, or 1, 2 or 4 in 3rd, or 1, 2 or 3 in 4th.',
  ],
  [classic, '1234=0A1B', '21__', `Row 1 has one right digit, but 21__ uses its 1 and 2.${takeBack}`],
  [classic, '1234=2A0B', '2___', `Row 1 has no B, but 2___ moves its 2.${takeBack}`],
  [
    classic,
    '1234=0A2B',
    '5671',
    `5671 breaks row 1. Row 1 has two right digits, but 5671 uses only its 1.${takeBack}`,
  ],
  [
    classic,
    '1234=0A0B 1256=0A2B',
    '__7_',
    'Row 2 needs 2B. Try its 5 or 6 in 1st place, or 5 or 6 in 2nd, or 5 in 4th.',
  ],
  [
    classic,
    '1234=0A1B 1256=0A2B',
    '3___',
    'Row 2 needs 2B. Try its 5 or 6 in 2nd place, or 6 in 3rd, or 5 in 4th.',
  ],
  [classic, '1234=0A1B 1256=0A3B', '3___', `Row 2 needs 3B, and that would give row 1 too many.${takeBack}`],
  [classic, '', '7___', 'There are no rows yet, so any number fits.'],
  [presets.mastermind, '1663=1A1B', '2_66', 'Every row is filled. Try 2, 4 or 5 in 2nd place.'],
  [
    presets.mastermind,
    '1664=0A1B 1523=0A1B',
    '_1__',
    `However you fill _1__, it breaks row 1 or 2.${takeBack}`,
  ],
  [presets.mastermind, '1213=0A2B', '3_55', 'Row 1 needs 1B. Try its 1 in 2nd place.'],
  [noZero, '9815=1A1B', '_925', 'Every row is filled. Try 3, 4, 6 or 7 in 1st place.'],
  [
    classic,
    '5789=1A3B',
    '8_5_',
    `Row 1 needs 1A1B, and the gaps that are left cannot give it that.${takeBack}`,
  ],
])('under %j after %s, the check of %s says: %s', (rules, rows, draft, sentence) => {
  const game = gameAfter(
    {mode: 'assist', rules},
    cluesOf(rows).flatMap(({guess, score}) => [guess, score]),
  ).value;
  expect(joined(english.messages, nextPickParagraphs(draft, game, english.messages))).toBe(sentence);
});

test.each([
  ['en', 'its three 2s'],
  ['zh-Hans', '它的三个 2'],
  ['zh-Hant', '它的三個 2'],
])('in %s, a digit that is used three times is counted: %s', (language, words) => {
  const {messages} = catalogues[language];
  const game = gameAfter({mode: 'assist', rules: presets.mastermind}, ['2225', '1A0B']).value;
  expect(joined(messages, nextPickParagraphs('222_', game, messages))).toContain(words);
});

test.each([
  ['____', [2]],
  ['1___', [1]],
  ['6___', []],
  ['6089', [2]],
])('after 1234=0A0B and 5678=0A1B, the check of %s points at rows %j', (draft, rows) => {
  expect(rowsOfPick(nextPick(draft, {rules: classic, clues: cluesOf('1234=0A0B 5678=0A1B')}))).toEqual(rows);
});

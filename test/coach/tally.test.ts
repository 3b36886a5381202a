import fc from 'fast-check';
import {expect, test} from 'vitest';
import {nextPick} from '../../source/coach/tally.js';
import {presets} from '../../source/engine/rules.js';
import {english} from '../../source/i18n/en/index.js';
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
      .map((digit, place) => [digit, digit, other[place]][sources[place]] ?? '_')
      .join('');
    return [position, draft];
  })
  .filter(([{codes}, draft]) => codes.some((code) => hasPicks(code, draft)));

const put = (draft, {digit, place}) => [...draft].with(place, digit).join('');
const pegs = (score) => [Number(score[0]), Number(score[2])];

test('a draft that can become a number that fits has an offer, and one of its picks leads to each such number', async () => {
  const seen = new Set();
  await check(2500, drafts, ([{rules, codes, clues}, draft]) => {
    const next = nextPick(draft, {rules, clues});
    const ends = naiveFits(codes, clues).filter((code) => hasPicks(code, draft));
    seen.add(next.is);
    expect(next.is === 'fits').toBe(ends.includes(draft));
    for (const end of ends.filter((each) => each !== draft))
      expect(next.picks.some(({digit, place}) => end[place] === digit)).toBe(true);
  });
  expect([...seen].sort()).toEqual(['breaks', 'dead-end', 'fits', 'no-digit', 'offer', 'unfillable']);
});

test('each offered pick is legal, gives its row what it needs, and does not leave the draft stuck', () =>
  check(1500, drafts, ([{rules, codes, clues}, draft]) => {
    const {picks = [], row} = nextPick(draft, {rules, clues});
    for (const pick of picks) {
      const longer = put(draft, pick);
      const ends = codes.filter((code) => hasPicks(code, longer));
      expect(draft[pick.place]).toBe('_');
      expect(['offer', 'fits', 'dead-end']).toContain(nextPick(longer, {rules, clues}).is);
      expect(ends).not.toEqual([]);
      if (!row) {
        expect(clues.map(({guess}) => naiveScore(longer, guess))).toEqual(clues.map(({score}) => score));
        continue;
      }
      const [[a, b], [laterA, laterB]] = [draft, longer].map((each) => pegs(naiveScore(each, row.guess)));
      expect(a < pegs(row.score)[0] ? laterA - a : laterB - b).toBe(1);
    }
  }));

test('without repeats, the offer is that of the rule as the manual has it', () =>
  check(
    600,
    drafts.filter(([{rules}]) => !rules.repeats),
    ([{rules, codes, clues}, draft]) => {
      const endsOf = (some) => codes.filter((code) => hasPicks(code, some));
      const needs = (some, {guess, score}) =>
        pegs(score).map((count, index) => count - pegs(naiveScore(some, guess))[index]);
      const isOver = (some) => clues.some((clue) => needs(some, clue).some((count) => count < 0));
      const freeIn = (some) =>
        [...some]
          .flatMap((each, place) => (each === '_' ? [...'0123456789'].map((digit) => ({digit, place})) : []))
          .filter(
            (pick) =>
              !isOver(put(some, pick)) &&
              codes.some((code) => code[pick.place] === pick.digit) &&
              !some.includes(pick.digit),
          );
      const canFill = (some, clue, free) =>
        `${needs(some, clue)}` === '0,0' ||
        free.some(
          (pick) =>
            clue.guess.includes(pick.digit) &&
            some[pick.place] === '_' &&
            !some.includes(pick.digit) &&
            canFill(put(some, pick), clue, free),
        );
      const isStuck = (some, free = freeIn(some)) =>
        isOver(some) ||
        clues.some((clue) => !canFill(some, clue, free)) ||
        [...some].some((each, place) => each === '_' && !free.some((pick) => pick.place === place));
      const sound = freeIn(draft).filter(
        (pick) => endsOf(put(draft, pick)).length > 0 && !isStuck(put(draft, pick)),
      );
      const [fewest] = clues
        .map((clue, index) => ({clue, row: index + 1, lacks: needs(draft, clue)}))
        .filter(({lacks}) => `${lacks}` !== '0,0')
        .map(({clue: {guess}, ...each}) => ({
          ...each,
          picks: sound.filter(
            ({digit, place}) => guess.includes(digit) && (guess[place] === digit) === each.lacks[0] > 0,
          ),
        }))
        .sort(
          (one, other) =>
            one.picks.length - other.picks.length ||
            other.lacks[0] - one.lacks[0] ||
            other.lacks[1] - one.lacks[1],
        );
      const next = nextPick(draft, {rules, clues});
      expect(['breaks', 'unfillable', 'no-digit'].includes(next.is)).toBe(isStuck(draft));
      if (fewest && !isStuck(draft))
        expect([next.row.row, next.picks ?? []]).toEqual([fewest.row, fewest.picks]);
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
  [classic, five, '____', 'Row 3 needs 1A1B: first keep its 1 in 3rd place or 9 in 4th.'],
  [classic, five, '0___', `Row 4 has no A, but 0___ keeps its 0 in place.${takeBack}`],
  [classic, five, '___9', 'Row 2 needs 1B: move its 6 to 1st or 2nd place.'],
  [classic, '1234=0A1B', '____', 'Row 1 needs 1B: move its 1, 2, 3 or 4 to any gap but its own place.'],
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
    'Row 2 needs 2B: first move its 5 to 1st, 2nd or 4th place; or 6 to 1st or 2nd.',
  ],
  [
    classic,
    '1234=0A1B 1256=0A2B',
    '3___',
    'Row 2 needs 2B: first move its 5 to 2nd or 4th place; or 6 to 2nd or 3rd.',
  ],
  [classic, '1234=0A1B 1256=0A3B', '3___', `Row 2 needs 3B, and that would give row 1 too many.${takeBack}`],
  [classic, '', '7___', 'There are no rows yet. The 2nd place can take 0, 1, 2, 3, 4, 5, 6, 8 or 9.'],
  [presets.mastermind, '1663=1A1B', '2_66', 'Every row is filled. The 2nd place can take 2, 4 or 5.'],
  [
    presets.mastermind,
    '1664=0A1B 1523=0A1B',
    '_1__',
    `Any digit that may go in 1st place would give a row too many.${takeBack}`,
  ],
  [presets.mastermind, '1213=0A2B', '3_55', 'Row 1 needs 1B: move its 1 to 2nd place.'],
  [noZero, '9815=1A1B', '_925', 'Every row is filled. The 1st place can take 3, 4, 6 or 7.'],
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

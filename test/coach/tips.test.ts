import fc from 'fast-check';
import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {pupilGame, pupils} from '../../scripts/pupils.js';
import {seeded} from '../../scripts/seeded.js';
import {plainestBreach} from '../../source/coach/breach.js';
import {reviewWithLesson} from '../../source/coach/lesson.js';
import {review} from '../../source/coach/review.js';
import {range} from '../../source/engine/arrays.js';
import {check, classic, positions, rulesOf, smallRules} from '../support/arbitrary.js';
import {
  cluesFor,
  cluesOf,
  naiveCodes,
  naiveFits,
  naiveGroups,
  naiveInTime,
  naiveScore,
  naiveTotal,
  naiveTotalAfter,
} from '../support/naive.js';

const rightOf = (score) => Number(score[0]) + Number(score[2]);

/** The tips that a guess goes against, and those that it follows, by the plainest reading. */
function naiveTips(codes, earlier, guess) {
  const left = naiveFits(codes, earlier);
  const kept = earlier.length === 1 && [...guess].filter((digit) => earlier[0].guess.includes(digit)).length;
  return {
    fit: left.includes(guess),
    'second-guess': earlier.length === 1 && kept === Math.min(2, rightOf(earlier[0].score)),
    scores: naiveGroups(left, guess).length,
  };
}

function expectSoundSlip(codes, earlier, {guess, slip: {tip, better}}) {
  const [played, offered] = [guess, better].map((each) => naiveTips(codes, earlier, each));
  if (tip === 'tell-apart') expect(offered.scores).toBeGreaterThan(played.scores);
  else expect([played[tip], offered[tip]]).toEqual([false, true]);
}

test('over careless, fair and good players, slips are sound, and 95% of mistakes have a tip', () => {
  const rules = {...classic, turns: 99};
  const [codes, random] = [naiveCodes(rules), seeded(4)];
  const [mistakes, seen] = [[], new Set()];
  for (const pupil of [pupils.careless, pupils.fair, pupils.fitting]) {
    for (let game = 0; game < 25; game++) {
      const secret = codes[random(codes.length)];
      const clues = pupilGame(pupil, rules, secret, random);
      const {turns, lesson} = reviewWithLesson(rules, clues);
      const gains = {};
      for (const turn of turns.filter(({slip}) => slip)) {
        const earlier = clues.slice(0, turn.row - 1);
        expectSoundSlip(codes, earlier, turn);
        const [instead] = review(rules, [...earlier, ...cluesFor(secret, [turn.slip.better])], {
          given: earlier.length,
        }).turns;
        expect(turn.slip.gain).toBeCloseTo(turn.cost - instead.cost, 9);
        expect(turn.slip.gain).toBeGreaterThanOrEqual(0.12);
        gains[turn.slip.tip] = (gains[turn.slip.tip] ?? 0) + turn.slip.gain;
        seen.add(turn.slip.tip);
      }
      expect(gains[lesson?.slip?.tip] ?? 0).toBe(Math.max(0, ...Object.values(gains)));
      mistakes.push(...turns.filter(({cost, guess}) => cost >= 0.3 && guess !== secret));
    }
  }
  expect(seen.size).toBe(3);
  expect(mistakes.filter(({slip}) => slip).length / mistakes.length).toBeGreaterThanOrEqual(0.95);
});

test.each([rulesOf(3, '1-5'), rulesOf(3, '1-3', true), {...rulesOf(3, '0-4'), leadingZero: false}])(
  'under %o, a better guess gains what an exhaustive search says',
  (base) => {
    const rules = {...base, turns: 99};
    const [codes, random, memo] = [naiveCodes(rules), seeded(6), new Map()];
    const slips = range(1, 30).flatMap(() => {
      const clues = humanGame(rules, random);
      return review(rules, clues)
        .turns.filter(({slip, before}) => slip && before <= 14)
        .map((turn) => ({turn, earlier: clues.slice(0, turn.row - 1)}));
    });
    expect(slips.length).toBeGreaterThan(9);
    for (const {turn, earlier} of slips) {
      const left = naiveFits(codes, earlier);
      // A guess that tells nothing only adds a turn.
      const totalAfter = (guess) =>
        Math.min(naiveTotalAfter(codes, left, guess, memo), left.length + naiveTotal(codes, left, memo));
      expectSoundSlip(codes, earlier, turn);
      expect(turn.slip.gain).toBeCloseTo(
        (totalAfter(turn.guess) - totalAfter(turn.slip.better)) / left.length,
        9,
      );
    }
  },
);

test.each([
  [3, false],
  [4, true],
  [3, true],
])('with %i turns and strict %s, a better guess is legal and finds as many in time', (turns, strict) => {
  const rules = rulesOf(3, '1-6', false, turns);
  const [codes, random] = [naiveCodes(rules), seeded(8)];
  let slips = 0;
  for (let game = 0; game < 60; game++) {
    const clues = pupilGame(
      strict ? pupils.fitting : pupils.careless,
      rules,
      codes[random(codes.length)],
      random,
    );
    for (const turn of review(rules, clues, {strict}).turns.filter(({slip}) => slip)) {
      const earlier = clues.slice(0, turn.row - 1);
      const left = naiveFits(codes, earlier);
      const found = (first) => naiveInTime(codes, left, turns - earlier.length, {first, strict}).found;
      expectSoundSlip(codes, earlier, turn);
      if (strict) expect(left).toContain(turn.slip.better);
      expect(found(turn.slip.better)).toBeGreaterThanOrEqual(found(turn.guess));
      slips++;
    }
  }
  expect(slips).toBeGreaterThan(0);
});

test('the reason why a number breaks a row is true of it, and of no number that fits', () =>
  check(150, positions([classic, ...smallRules]), fc.nat(), ({codes, clues}, pick) => {
    const guess = codes[pick % codes.length];
    const breach = plainestBreach(guess, clues);
    expect(breach === undefined).toBe(naiveFits([guess], clues).length === 1);
    if (!breach) return;
    const row = clues[breach.row - 1];
    const measure = (score) => (breach.kind === 'a' ? Number(score[0]) : rightOf(score));
    const holds = (code) =>
      ({
        out: row.score === '0A0B' && row.guess.includes(breach.digit) && code.includes(breach.digit),
        'no-a':
          row.score[0] === '0' &&
          row.guess[breach.place - 1] === breach.digit &&
          code[breach.place - 1] === breach.digit,
      })[breach.kind] ??
      (measure(row.score) === breach.count && measure(naiveScore(code, row.guess)) === breach.kept);
    expect([holds(guess), naiveFits(codes, clues).some(holds)]).toEqual([true, false]);
  }));

test('the examples of how to play well are true', () => {
  const left = naiveFits(naiveCodes(classic), cluesOf('1234=0A1B'));
  expect([left.includes('5637'), left.includes('3567')]).toEqual([false, true]);
  const costOfSecond = (guess) => review(classic, cluesFor('7305', ['1234', guess])).turns[1].cost;
  expect(costOfSecond('0156')).toBeLessThan(costOfSecond('5678'));
  const scoresOf = (guess) => ['1234', '1243', '2143'].map((secret) => naiveScore(secret, guess));
  expect([scoresOf('1243'), scoresOf('1234')]).toEqual([
    ['2A2B', '4A0B', '2A2B'],
    ['4A0B', '2A2B', '0A4B'],
  ]);
});

import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {pupilGame, pupils} from '../../scripts/pupils.js';
import {seeded} from '../../scripts/seeded.js';
import {reviewWithLesson} from '../../source/coach/lesson.js';
import {review} from '../../source/coach/review.js';
import {range} from '../../source/engine/arrays.js';
import {presets} from '../../source/engine/rules.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {naiveCodes, naiveFits, naiveInTime, naiveTotal, naiveTotalAfter} from '../support/naive.js';

function gamesOf(pupil, rules, count, seed) {
  const [codes, random] = [naiveCodes(rules), seeded(seed)];
  return range(1, count).map(() => pupilGame(pupil, rules, codes[random(codes.length)], random));
}

test('a player who follows the four rules only plays numbers that fit', () => {
  const games = gamesOf(pupils.building, classic, 20, 4).filter((clues) => clues.at(-1).score === '4A0B');
  expect(games.length).toBeGreaterThan(17);
  for (const clues of games) {
    for (const [row, {guess}] of clues.entries())
      expect(naiveFits([guess], clues.slice(0, row))).toEqual([guess]);
    const {turns} = review(classic, clues);
    expect(turns.map(({mark}) => mark)).toEqual([...Array(clues.length - 1).fill('fits'), 'found']);
  }
});

test('about one game in five of a player whose guesses all fit has the second lesson, which is a mistake in the figures', () => {
  const games = gamesOf(pupils.fitting, classic, 60, 3);
  const lessons = games.flatMap((clues) => {
    const {turns, lesson} = reviewWithLesson(classic, clues);
    const mistakes = turns.filter(
      ({mark, figures}) => mark === 'fits' && /mistake|blunder/.test(figures.verdict),
    );
    expect(lesson !== undefined).toBe(mistakes.length > 0);
    if (lesson) expect(mistakes).toContain(lesson);
    return lesson ?? [];
  });
  expect(lessons.length / games.length).toBeCloseTo(0.2, 0.7);
});

test('a forgetful player who breaks a row nearly always gets a lesson, whose number fits', () => {
  const breaks = (clues) =>
    clues.some(({guess}, row) => naiveFits([guess], clues.slice(0, row)).length === 0);
  const games = gamesOf(pupils.forgetful, classic, 30, 5).filter(breaks);
  const lessons = games.flatMap((clues) => {
    const {lesson} = reviewWithLesson(classic, clues);
    if (lesson?.slip.tip !== 'fit') return [];
    const {instead: better, build} = lesson.slip;
    const left = naiveFits(naiveCodes(classic), clues.slice(0, lesson.row - 1));
    expect([left.includes(lesson.figures.guess), left.includes(better)]).toEqual([false, true]);
    expect(build.at(-1).draft).toBe(better);
    return lesson;
  });
  expect(lessons.length / games.length).toBeGreaterThan(0.8);
});

test.each([
  rulesOf(2, '0-8'),
  rulesOf(3, '1-5'),
  rulesOf(3, '1-3', true),
  {...rulesOf(3, '0-4'), leadingZero: false},
])('under %o, marks and slips are those of an exhaustive search', (base) => {
  const rules = {...base, turns: 99};
  const [codes, random, memo, seen] = [naiveCodes(rules), seeded(6), new Map(), new Set()];
  for (let game = 0; game < 60; game++) {
    const clues = humanGame(rules, random);
    const {turns, lesson} = reviewWithLesson(rules, clues);
    for (const {row, mark, slip, figures} of turns.filter((turn) => turn.figures.before <= 14)) {
      const left = naiveFits(codes, clues.slice(0, row - 1));
      // A guess that tells nothing only adds a turn.
      const totalAfter = (guess) =>
        Math.min(naiveTotalAfter(codes, left, guess, memo), left.length + naiveTotal(codes, left, memo));
      const least = naiveTotal(codes, left, memo);
      const behind = (totalAfter(figures.guess) - least) / left.length;
      const isTest = totalAfter(figures.guess) <= Math.min(...left.map(totalAfter));
      const fits = left.includes(figures.guess);
      const played = clues
        .slice(0, row)
        .map(({guess}) => guess)
        .join('');
      // A sweep plays as many different digits as it can, and is a test unless it is a mistake.
      const isSweep = new Set(played).size === Math.min(played.length, new Set(codes.join('')).size);
      if (fits || !isSweep || behind >= 0.3)
        expect(mark).toBe(row === clues.length ? 'found' : fits ? 'fits' : isTest ? 'test' : 'breaks');
      expect(slip?.tip).toBe({breaks: 'fit', fits: behind >= 0.3 ? 'tell-apart' : undefined}[mark]);
      seen.add(mark);
      if (!slip) continue;
      expect(slip.behind).toBeCloseTo(behind, 9);
      if (slip.tip === 'fit') expect(totalAfter(slip.instead)).toBe(Math.min(...left.map(totalAfter)));
      else expect((totalAfter(slip.instead) - least) / left.length).toBeLessThan(0.12);
      expect(lesson).toBeDefined();
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining(['found', 'fits', 'breaks', ...(rules.length === 2 ? ['test'] : [])]),
  );
});

test.each([
  [4, false],
  [4, true],
])(
  'with %i turns and strict %s, a guess that fits is said to have lost a certain win exactly when it did',
  (turns, strict) => {
    const rules = rulesOf(3, '0-5', false, turns);
    const [codes, memo] = [naiveCodes(rules), new Map()];
    let slips = 0;
    for (const clues of gamesOf(pupils.fitting, rules, 80, 8)) {
      const isLost = clues.at(-1).score !== '3A0B';
      // With more turns left, only rules with a book are searched for a certain win.
      for (const {row, slip, figures} of review(rules, clues, {strict})
        .turns.slice(turns - 3)
        .filter(({figures}) => figures.before <= 20)) {
        const left = naiveFits(codes, clues.slice(0, row - 1));
        const isSure = (first) =>
          naiveInTime(codes, left, turns - row + 1, {first, strict, memo}).found === left.length;
        expect(slip?.lostWin === true).toBe(isLost && isSure() && !isSure(figures.guess));
        if (slip?.lostWin) expect([isSure(slip.instead), ++slips > 0]).toEqual([true, true]);
      }
    }
    expect(slips).toBeGreaterThan(0);
  },
);

test('a review that remembers its turns is the same as one that does not', () => {
  const [random, memory] = [seeded(9), new Map()];
  for (const rules of [presets.short, {...presets.short, turns: 4}]) {
    const clues = humanGame(rules, random);
    for (const turn of clues.keys()) review(rules, clues.slice(0, turn), {memory});
    expect(review(rules, clues, {memory})).toEqual(review(rules, clues));
  }
});

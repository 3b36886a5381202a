import {expect, test} from 'vitest';
import {english} from '../../source/i18n/en/index.js';
import {reviewWithLesson} from '../../source/solver/lesson.js';
import {lessonText} from '../../source/text/review.js';
import {classic} from '../support/arbitrary.js';
import {cluesOf, naiveCodes, naiveFits, naiveGroups} from '../support/naive.js';

const lessonOf = (clues) =>
  lessonText(reviewWithLesson(classic, cluesOf(clues)), classic, english.messages).lesson;

test.each([
  ['3410=1A0B 2619=3A0B', /^Every guess was as good as the hint/],
  ['1246=0A0B 1257=0A2B', /^Turn 2 cost the most: 1257 used 1, which was already ruled out/],
  [
    '7136=0A1B 8239=0A2B',
    /^Turn 2 cost the most: row 1 had already ruled out 8239, while \d{4} still fitted/,
  ],
  [
    '8537=0A2B 0178=0A1B 5289=2A1B',
    /^Turn 3 cost the most: \d{4} needs 0.02 fewer guesses on average than 5289/,
  ],
  [
    '7136=0A1B 8239=0A2B 4593=0A2B 9543=1A1B 0162=0A1B 4120=0A2B 2947=0A2B',
    /^Turn 7 gave up a sure win: \d{4} wins in time against all 6 numbers, and 2947 against only 4/,
  ],
])('the lesson of %s is %s', (clues, sentence) => {
  expect(lessonOf(clues)).toMatch(sentence);
});

test('a lesson on how many numbers a guess could leave gives the true counts', () => {
  const [, worst, better, betterWorst] =
    /^Turn 3.*2738 could leave (\d+) numbers, and (\d+) at most (\d+)/.exec(
      lessonOf('9803=0A2B 4057=0A1B 2738=0A1B'),
    );
  const secrets = naiveFits(naiveCodes(classic), cluesOf('9803=0A2B 4057=0A1B'));
  const largest = (guess) => Math.max(...naiveGroups(secrets, guess).map(({length}) => length));
  expect([+worst, +betterWorst]).toEqual([largest('2738'), largest(better)]);
  expect(+betterWorst).toBeLessThan(+worst);
});

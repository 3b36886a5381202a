import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {seeded} from '../../scripts/seeded.js';
import {reviewWithLesson} from '../../source/coach/lesson.js';
import {review} from '../../source/coach/review.js';
import {presets} from '../../source/engine/rules.js';
import {messagesFor} from '../../source/i18n/index.js';
import {languages} from '../../source/match/settings.js';
import {shownWith} from '../../source/state/shown-review.js';
import {reviewLines} from '../../source/text/review.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {cluesFor, cluesOf, naiveCodes, naiveFits, naiveScore} from '../support/naive.js';

function reviewText(text, rules = classic, language = 'en') {
  const clues = cluesOf(text);
  const review = shownWith(reviewWithLesson(rules, clues), {clues});
  return reviewLines(review, {rules, clues}, messagesFor({language})).join('\n');
}

const lessonIn = (text) => text.split('\n\n').at(-1);
const written = (secret, guesses) =>
  guesses
    .split(' ')
    .map((guess) => `${guess}=${naiveScore(secret, guess)}`)
    .join(' ');

const examples = [
  ['1246=0A0B 0357=1A3B 7305=4A0B', /^Well played\.\nEvery guess fitted/],
  ['3410=1A0B 2619=3A0B', /^Well played\.\nEvery guess was as good as the hint/],
  ['1234=0A1B 5678=0A2B', /^Well played\.\nNo guess was a slip/],
  [
    '1234=0A2B 5678=0A1B',
    /^Build on your first score.*\nTurn 2: Row 1 has two right digits, so keep two of its digits\. 5678 keeps none, and 0125 keeps two\.$/,
  ],
  [
    '1246=0A0B 0357=0A3B 1735=1A1B',
    /^Play a number that fits every row\.\nTurn 3: Row 1 has nothing right, so the 1 is out: 1735 could not win\. \d{4} fits every row/,
  ],
  [
    written('7305', '1234 5678 0367 7036 7305'),
    /\nTurn 4: Row 1 has no A, so the 3 is not 3rd: 7036 could not win\. 4760 fits every row\.$/,
  ],
  [
    written('2198', '1234 5678 9012 1629 2891 2981 8291 1289'),
    /^Play a number that fits.*\nTurn 6: .*2198 was the only number left\.$/,
  ],
  ['1234=3A0B 1235=3A0B', /^Build on your first score.*\n.*0215 is a test/],
  [
    '1234=1A2B 4135=0A2B 2384=2A0B 2014=3A0B',
    /^Choose a guess.*\nTurn 4: 2014, 2614, 2714 and 2914 were left\. Against them, 2014 scores 4A0B 3A0B 3A0B 3A0B, only 2 different.*is a test/,
  ],
  [written('8270', '7634 7134 9658 9058 3495 0287'), /Turn \d: /],
  [
    '111=0A0B',
    /^Choose a guess.*\nTurn 1: Against the 64 numbers left, 111 can get only 4 different scores/,
    rulesOf(3, '1-4', true),
  ],
  ['56789=0A0B', /^Some turns left too many numbers to grade, so there is no lesson\.$/, presets.long],
];

test.each(examples)('the review of %s ends with its lesson', (clues, sentence, rules) => {
  expect(lessonIn(reviewText(clues, rules))).toMatch(sentence);
});

test.each(languages)('in %s, those reviews read as they were last approved', async (language) => {
  const reviews = examples.map(([clues, , rules]) => `${reviewText(clues, rules, language)}\n`);
  await expect(reviews.join('\n\n')).toMatchFileSnapshot(`../fixtures/sentences/reviews.${language}.txt`);
});

test('a turn has one reason and one better guess, in the lesson, its line and the figures', () => {
  const random = seeded(2);
  for (let game = 0; game < 20; game++) {
    const clues = humanGame(classic, random);
    const text = reviewText(clues.map(({guess, score}) => `${guess}=${score}`).join(' '));
    const [, row, reason] = /\nTurn (\d): (.*)$/.exec(lessonIn(text)) ?? [];
    const {turns} = review(classic, clues);
    if (row) expect(text.split('\n').find((line) => line.startsWith(`Turn ${row}:`))).toContain(reason);
    for (const {row, better, isWin} of turns) {
      const named = /^\d +\d{4} +\w{4} +[\d,]+ +(\d{4}) /.exec(text.split('\n')[row])?.[1];
      expect(named).toBe(isWin ? undefined : better?.guess);
      if (named) expect(text).toMatch(new RegExp(`^Turn ${row}:.*${named}`, 'm'));
    }
  }
});

test('the winning row is only said to have found it, and the last row of a lost game is not lucky', () => {
  expect(reviewText(written('7305', '1234 5678 0367 1350 7305'))).toContain('\nTurn 5: 7305 found it.\n');
  expect(reviewText('1234=2A2B', {...classic, turns: 1})).not.toContain('lucky');
});

test('a guess that left fewer numbers than the better one would have is called lucky', () => {
  const [, left, better, betterLeft] =
    /5678 was lucky: it left (\d+), and (\d{4}) would have left (\d+)/.exec(
      reviewText(written('5671', '1234 5678 5671')),
    );
  const leftAfter = (guess) => naiveFits(naiveCodes(classic), cluesFor('5671', ['1234', guess])).length;
  expect([+left, +betterLeft]).toEqual([leftAfter('5678'), leftAfter(better)]);
});

test('a lost game shows how its secret could have been found', () => {
  expect(reviewText('682=1A0B 614=0A1B 206=0A2B 738=0A0B', rulesOf(3, '0-9', false, 4))).toMatch(
    /After turn 3, only 042 was left\. This is how to find it:\n[\s\S]*So 4 is 2nd/,
  );
});

test('the sum agrees with its columns', () => {
  // The column's figures are those of the worked game: -0.2973, -0.2956 and -0.1082.
  expect(reviewText('1234=0A1B 5678=0A2B 1290=0A1B')).toMatch(
    /-0\.30\n.*-0\.30\n.*-0\.11\nPerfect play averages 5\.21 guesses\. Your choices added 0\.45, and luck added 0\.7[01]\./,
  );
});

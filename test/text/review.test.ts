import {expect, test} from 'vitest';
import {humanGame} from '../../scripts/human-games.js';
import {seeded} from '../../scripts/seeded.js';
import {reviewWithLesson} from '../../source/coach/lesson.js';
import {newGame} from '../../source/engine/game.js';
import {presets} from '../../source/engine/rules.js';
import {messagesFor} from '../../source/i18n/index.js';
import {languages} from '../../source/match/settings.js';
import {reviewLines} from '../../source/text/review.js';
import {classic} from '../support/arbitrary.js';
import {cluesOf, naiveCodes, naiveFits, naiveScore} from '../support/naive.js';

function reviewText(text, rules = classic, language = 'en') {
  const clues = cluesOf(text);
  const game = newGame({mode: 'assist', rules, strict: false});
  const board = {...game.boards[0], clues};
  return reviewLines(reviewWithLesson(rules, clues), game, board, messagesFor({language})).join('\n');
}

const lessonIn = (text) => text.split('\n\n').at(-1);
const written = (secret, guesses) =>
  guesses
    .split(' ')
    .map((guess) => `${guess}=${naiveScore(secret, guess)}`)
    .join(' ');

const examples = [
  [
    written('1986', '4561 9846 1948 1986'),
    /^Turn 3: 1948 fits, but tells few of the 65.*\n {2}23 with 0A2B, 15 with 1A1B/s,
  ],
  [
    written('0678', '1234 5678 5978 5670 5608 0678'),
    /^Turn 3: 5978 fits.*After the test 0576.*2A0B {2}0678, 5608, 5670/s,
  ],
  ['1234=4A0B', /^A win with the first guess is pure luck\.$/],
  ['1234=0A1B 5678=0A2B', /^Every guess fitted the rows or was a test\.$/],
  [
    '1246=0A0B 0357=0A3B 1735=1A1B',
    /^Turn 3: 1735 breaks row 1, though that cost little\.\nRow 1 has nothing right, but 1735 uses its 1\. A number that fits every row is (\d{4})\.\n[\d_]{4} +Row 2 needs 3B.*\n\1 {2}[^\n]*$/s,
  ],
  [
    written('7305', '1234 5678 0367 7036 7305'),
    /^Turn 4: 7036 breaks row 1\.\nRow 1 has no A, but 7036 keeps its 3 in place\. A number that fits every row is 4760\.\n/,
  ],
  [
    written('2198', '1234 5678 9012 1629 2891 2981 8291 1289'),
    /^Turn 6: .*The only number left was 2198\.\n[\d_]{4} +Row.*\n2198 {2}[^\n]*$/s,
  ],
  [
    written('2914', '1234 4135 2384 2014 2614 2714'),
    /^Turn 5: 2614 fits, but gave up a certain win with 3 numbers left\.\nAfter it, 2 could still be left\. After the test \d{4}, no more than 1\./,
    {...classic, turns: 6},
  ],
  [written('7108', '3289 6035 1594 7816'), /^Every guess fitted the rows\.$/],
  [written('2860', '1234 5678 9012 0156 8540 6820 2860'), /^Turn 5: 8540 breaks row/],
  [
    written('6502', '1234 5678 9012 9827 8510 0716 6502'),
    /^Well played: on turn 4, your 9827 told the \d+ numbers left apart/,
  ],
  [written('0245', '6175 6324 4270'), /^(?!.*luck)/s],
  ['56789=0A0B', /^Every guess fitted the rows\.$/, presets.long],
  [
    '56789=0A1B 56780=0A1B',
    /^Turn 2 broke a row\. Too many numbers were left to tell what that lost\.$/,
    presets.long,
  ],
];

test.each(examples)('the review of %s ends with its lesson', (clues, sentence, rules) => {
  expect(lessonIn(reviewText(clues, rules))).toMatch(sentence);
});

test.each(languages)('in %s, those reviews read as they were last approved', async (language) => {
  const reviews = examples.map(([clues, , rules]) => `${reviewText(clues, rules, language)}\n`);
  await expect(reviews.join('\n\n')).toMatchFileSnapshot(`../fixtures/sentences/reviews.${language}.txt`);
});

test('below the figures, each row has its mark, and no word is a verdict or about luck', () => {
  const random = seeded(2);
  for (let game = 0; game < 12; game++) {
    const clues = humanGame(classic, random);
    const [, marks, ...rest] = reviewText(clues.map(({guess, score}) => `${guess}=${score}`).join(' ')).split(
      '\n\n',
    );
    expect(rest.join() + marks).not.toMatch(/luck|cost(?! little)|best|good|weak|mistake|blunder/i);
    for (const [row, line] of marks.split('\n').entries()) {
      const broken =
        clues.slice(0, row).findIndex((clue) => naiveFits([clues[row].guess], [clue]).length === 0) + 1;
      const fitting = clues[row].score === '4A0B' ? 'found it' : 'fits';
      expect(line).toMatch(new RegExp(` (${broken ? `test|breaks row ${broken}` : fitting})$`));
    }
  }
});

test.each([
  ['5217', '1234 2794 4285 4870 5201 5602 5213 5217'],
  ['7314', '1234 5678 9012 3715 7413 4713 7314'],
  ['7420', '1234 9120 6125 3720 3927 8320 8629 1420'],
  ['7180', '1234 5678 7549 0528 7380 7360 7840 7180'],
  ['5126', '1234 8723 3159 9471 0125 4025 5126'],
  ['4176', '1234 8403 6742 9674 8476 4576 4076 4876'],
])('with only %s left, the lesson is a short build of it, and there is no proof', (secret, guesses) => {
  const [, , lesson, ...more] = reviewText(written(secret, guesses)).split('\n\n');
  expect(lesson).toMatch(
    new RegExp(`^Turn.*\\n.*The only number left was ${secret}\\.(\\n.*){0,3}\\n${secret}  .*$`),
  );
  expect(more).toEqual([]);
});

test.each([
  ['1234 5678', classic, true],
  ['1234 5678 9012', classic, true],
  ['1234 5678 9120', classic, true],
  ['1234 5678 9123', classic, false],
  ['1234 1567 8902', classic, false],
  ['1234 2143', classic, false],
  ['123 456 789 012', presets.short, false],
])('the last guess of %s under %j is a sweep: %s', (guesses, rules, isSweep) => {
  const turns = naiveCodes(rules)
    .filter((_, index) => index % 97 === 0)
    .slice(0, 12)
    .map((secret) => reviewWithLesson(rules, cluesOf(written(secret, guesses))).turns.at(-1));
  const told = turns.filter(({slip}) => slip?.tip === 'fit').map(({slip}) => slip.isSweep);
  expect([...new Set(told)]).toEqual([isSweep]);
});

test('the sum agrees with its columns', () => {
  // The column's figures are those of the worked game: -0.2973, -0.2956 and -0.1082.
  expect(reviewText('1234=0A1B 5678=0A2B 1290=0A1B')).toMatch(
    /-0\.30\n.*-0\.30\n.*-0\.11\nPerfect play averages 5\.21 guesses\. Your choices cost 0\.45, and your bad luck came to -0\.7[01]\./,
  );
});

import {expect, test} from 'vitest';
import {reviewWithLesson} from '../../source/coach/lesson.js';
import {presets} from '../../source/engine/rules.js';
import {messagesFor} from '../../source/i18n/index.js';
import {languages} from '../../source/match/settings.js';
import {glyphsFor} from '../../source/text/glyphs.js';
import {reviewLines} from '../../source/text/review.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {cluesOf, naiveCodes, naiveGroups} from '../support/naive.js';

function reviewText(text, rules = classic, language = 'en') {
  const clues = cluesOf(text);
  return reviewLines(
    reviewWithLesson(rules, clues),
    {rules, clues},
    messagesFor({language}),
    glyphsFor({}),
  ).join('\n');
}

const examples = [
  ['1246=0A0B 0357=1A3B 7305=4A0B', /^Turn 3: 7305 won, but it was a gamble\.\n\d{4} wins sooner/],
  ['3410=1A0B 2619=3A0B', /^Every guess was as good as the hint/],
  ['1234=0A1B 5678=0A2B', /^You made no weak guess\.\nOn turn 2, \d{4} was just a little better than 5678/],
  [
    '1246=0A0B 1257=0A2B',
    /^Turn 2: 1257 wasted a place on the 1\.\nRow 1 had nothing right, so the 1 was already out/,
  ],
  [
    '1234=0A1B 5678=0A2B 1290=0A1B',
    /^Turn 3: 1290 could not be the number\.\nIf it were, row 1 would have scored 2A0B\. \d{4} fitted every row/,
  ],
  [
    '450=0A2B 405=0A2B 045=0A2B 514=2A0B',
    /^Turn 3: 045 told you too little\.\n\d{3} wins sooner, on average/,
    presets.short,
  ],
  [
    '7136=0A1B 8239=0A2B 4593=0A2B 9543=1A1B 0162=0A1B 4120=0A2B 2947=0A2B',
    /^Turn 7 gave up a sure win\.\n\d{4} was certain to win in time, and 2947 was not/,
  ],
  [
    '111=0A0B',
    /^Turn 1 lowered your chance to win in time\.\nWith \d{3} it was \d+ in 64, and with 111 only 4/,
    rulesOf(3, '1-4', true, 2),
  ],
  [
    '111=0A0B',
    /^Turn 1: 111 told you too little\.\nIt could leave as many as 27 numbers, and \d{3} at most \d+/,
    rulesOf(3, '1-4', true),
  ],
  [
    '682=1A0B 614=0A1B 206=0A2B 738=0A0B',
    /After turn 3, only 042 was left\. This is how to find it:\n[\s\S]*So 4 is 2nd/,
    rulesOf(3, '0-9', false, 4),
  ],
];

test.each(examples)('the review of %s says %s', (clues, sentence, rules) => {
  expect(reviewText(clues, rules)).toMatch(sentence);
});

test.each(languages)('in %s, those reviews read as they were last approved', async (language) => {
  const reviews = examples.map(([clues, , rules]) => `${reviewText(clues, rules, language)}\n`);
  await expect(reviews.join('\n\n')).toMatchFileSnapshot(`../fixtures/sentences/reviews.${language}.txt`);
});

test('a lesson on how many numbers a guess could leave gives the true counts', () => {
  const rules = rulesOf(3, '1-4', true);
  const [, better, betterWorst] = /and (\d+) at most (\d+)/.exec(reviewText('111=0A0B', rules));
  expect(+betterWorst).toBe(Math.max(...naiveGroups(naiveCodes(rules), better).map(({length}) => length)));
});

test('the plain part needs no glossary, and calls only a good guess that cannot win a test', () => {
  const [lesson, turns, figures] = reviewText('1234=0A1B 5678=0A2B 1290=0A1B').split('\n\n');
  expect(lesson + turns).not.toMatch(/probe|loose|\bpar\b|cost|group|\d\.\d/i);
  expect(turns).toMatch(
    /5678.*A good guess\. It could not win, but it was a useful test\.\n.*1290.*A mistake\. It could not be the number: row 1 would have scored 2A0B/,
  );
  expect(figures).toContain('Par is what perfect play needs');
});

test('luck has the same sign in the sum as in its column', () => {
  // The column's figures are those of the worked game: -0.2973, -0.2956 and -0.1082.
  expect(reviewText('1234=0A1B 5678=0A2B 1290=0A1B')).toMatch(
    /-0\.30\n.*-0\.30\n.*-0\.11\nPar 5\.21 \+ cost 0\.45 − luck \(−0\.7[01]\)/,
  );
});

import {expect, test} from 'vitest';
import {deduce} from '../../source/coach/deduction/deduce.js';
import {presets} from '../../source/engine/rules.js';
import {stepKinds} from '../../source/engine/steps.js';
import {english} from '../../source/i18n/en/index.js';
import {messagesFor} from '../../source/i18n/index.js';
import {languages} from '../../source/match/settings.js';
import {joined} from '../../source/text/format.js';
import {stepParagraphs} from '../../source/text/reasoning.js';
import {classic} from '../support/arbitrary.js';
import {cluesOf} from '../support/naive.js';

const noZero = {...classic, leadingZero: false};

/** All that `more` says, asked again and again. */
function sayings(text, rules = classic, t = english.messages) {
  const clues = cluesOf(text);
  const [told, lines] = [[], []];
  const ask = () => deduce(rules, clues, {told, noted: []}, 'more');
  for (let next = ask(); next; next = ask()) {
    told.push(...next.steps);
    lines.push(joined(t, stepParagraphs(next.steps, {rules, clues}, t)));
  }
  return {text: lines.join('\n'), kinds: told.map(({kind}) => kind)};
}

/** For each kind of step, positions and what is said about them. */
const examples = {
  right: [
    ['0238=0A0B', 'Row 1 has nothing right. So 0, 2, 3 and 8 are out.'],
    ['5128=0A0B 7295=1A1B', 'Row 2 has two right digits, and only 7 and 9 are left. So 7 and 9 are in.'],
    ['6547=2A2B', 'Every digit of row 1 is right. So 6, 5, 4 and 7 are in.'],
    [
      '2439=0A2B 6734=2A0B 7916=0A1B 3817=1A0B',
      'Row 3 has just one right digit, and that is the 6. So 9 is out.',
    ],
  ],
  a: [
    ['6023=0A1B', 'Row 1 has no A. So 6 is not 1st, 0 is not 2nd, 2 is not 3rd and 3 is not 4th.'],
    [
      '2439=0A2B 6734=2A0B 7916=0A1B 3817=1A0B',
      "Row 2 has two A's, and only 6 and 4 can be those A's. So 6 is 1st and 4 is 4th.",
    ],
    ['8173=2A1B 0825=2A0B', "and only 7 and 3 can be those A's, since 8 is 2nd. So 7 is 3rd and 3 is 4th."],
    [
      '1345=0A0B 2112=1A0B 2333=0A1B',
      'Row 2 has one A, and only the 2 in the 4th place can be that A.',
      presets.mastermind,
    ],
  ],
  b: [
    ['9673=1A0B', 'Row 1 has no B. So 9 is 1st or nowhere; 6 is 2nd or nowhere;'],
    ['6281=2A0B 6283=1A1B', 'Row 2 has one B, and only the 3 can be that B. So 3 is in and 3 is not 4th.'],
  ],
  'no-a-no-b': [
    [
      '6023=0A1B 2703=1A0B',
      'The 3 stands 4th in row 2, which has no B, and in row 1, which has no A. So 3 is out.',
    ],
  ],
  'no-b-twice': [
    [
      '7038=2A0B 6089=2A0B',
      'Rows 1 and 2 have no B, so the 8 would have to be both 4th and 3rd. So 8 is out.',
    ],
  ],
  either: [['2017=1A0B 6547=2A2B', 'Row 1 has no B, so 7 is 4th or nowhere. And 7 is in. So 7 is 4th.']],
  'only-place': [
    [
      '6278=0A3B 2860=0A4B 0682=0A4B',
      'so 2 is not 1st, 2nd or 4th. The 2 is in, and has just one place left. So 2 is 3rd.',
    ],
  ],
  'only-digit': [
    [
      '0416=1A2B 7506=0A3B 6132=0A1B 7024=0A3B',
      'Only the 7 is left for the 4th place. So 7 is 4th.',
      {...classic, digits: '0-7'},
    ],
  ],
  total: [
    ['6547=2A2B', 'The secret has four digits, and they are 4, 5, 6 and 7. So 0, 1, 2, 3, 8 and 9 are out.'],
  ],
  'leading-zero': [['1023=0A4B 2301=0A4B', 'The secret cannot start with 0, so 0 is not 1st.', noZero]],
  compare: [
    [
      '2547=0A2B 4652=1A2B',
      'Rows 1 and 2 share 4, 5 and 2, but row 2 has 6 instead of 7, and one more right digit. So 6 is in and 7 is out.',
    ],
    [
      '6932=2A1B 8632=1A1B',
      'Rows 1 and 2 share 6, 3 and 2, but row 2 has 8 instead of 9, and one fewer right digit. So 9 is in and 8 is out.',
    ],
  ],
  'compare-places': [
    [
      '1529=2A1B 1526=1A1B',
      'Row 2 differs from row 1 only in the 4th place, and has one fewer A. So 9 is 4th.',
    ],
  ],
  'add-up': [
    [
      '0932=0A2B 5148=1A1B',
      'Rows 1 and 2 together hold all four right digits, which leaves none for the digits outside them (6, 7). So 6 and 7 are out.',
    ],
    [
      '0123=0A1B 4567=0A2B',
      'Rows 1 and 2 together hold three of the four right digits. So exactly one of the rest (8, 9) is in.',
    ],
  ],
  among: [
    [
      '1234=0A1B 5678=0A2B 1290=0A1B',
      'so exactly one of the rest (0, 9) is in. Row 3 has just one right digit, which must be 0 or 9. So 1 and 2 are out.',
    ],
  ],
  suppose: [
    [
      '3436=1A1B 3544=1A0B',
      'Suppose that 5 is in. Row 2 has just one right digit, and that is the 5. Then 3 and 4 are out. Row 1 has two right digits, yet 3 and 4 are out. That is impossible. So 5 is out.',
      presets.mastermind,
    ],
  ],
  cite: [
    [
      '9021=2A0B 3781=1A1B 5321=2A0B',
      'Rows 1, 2 and 3 together show that 1 is in, though there is no short way to see it.',
    ],
  ],
};

test.each(Object.keys(stepKinds))('a step of the kind "%s" reads as it should', (kind) => {
  for (const [clues, sentence, rules] of examples[kind]) {
    const {text, kinds} = sayings(clues, rules);
    expect(text).toContain(sentence);
    expect(kinds).toContain(kind);
  }
});

test.each(languages)('in %s, every example reads as it was last approved', async (language) => {
  const lines = Object.values(examples)
    .flat()
    .map(([clues, , rules]) => `${clues}\n${sayings(clues, rules, messagesFor({language})).text}\n`);
  await expect([...new Set(lines)].join('\n')).toMatchFileSnapshot(
    `../fixtures/sentences/steps.${language}.txt`,
  );
});

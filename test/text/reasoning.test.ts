import {expect, test} from 'vitest';
import {english} from '../../source/i18n/en/index.js';
import {deduce} from '../../source/solver/deduction/deduce.js';
import {deductionText} from '../../source/text/reasoning.js';
import {classic} from '../support/arbitrary.js';
import {cluesOf} from '../support/naive.js';

test.each([
  ['0238=0A0B', 'Row 1 has no right digits. So 0, 2, 3 and 8 are not in the number.'],
  ['1549=1A0B 5149=1A0B 5941=1A0B 8624=1A3B', 'Row 1 has one A; 1, 5 and 9 are out. So 4 is the 3rd digit.'],
  ['7395=0A3B 3751=0A2B 8402=0A1B', "Row 2 swaps row 1's 9 for 1, and has one fewer right digit. So 9 is in"],
  ['2765=0A2B 8097=0A1B 3658=1A0B 3657=1A1B', "row 3's 8 for 7, and has one more right digit. So 7 is in"],
  ['1857=1A0B 1827=2A0B', 'only in the 3rd place, and has one more A. So 2 is the 3rd digit.'],
  ['7456=2A0B 1856=1A1B 1836=0A1B', 'only in the 3rd place, and has one fewer A. So 5 is the 3rd digit.'],
  ['2319=1A1B 8395=0A2B 8673=1A0B 2140=0A2B', 'Rows 2 and 4 hold all four right digits. So 6 and 7 are not'],
  ['6278=0A3B 2860=0A4B 0682=0A4B', '8 is in, and has just one place left. So 8 is the 1st digit.'],
  ['4821=1A3B 1842=0A4B 8356=0A1B 4218=0A4B', 'Only one digit can still be 1st. So 2 is the 1st digit.'],
  ['3478=1A0B 2715=1A0B 1478=1A0B 5139=0A1B', 'yet 1 is in and 3 is out: impossible. So 1 is not in'],
])('after %s a hint says: %s', (clues, sentence) => {
  const deduction = deduce(classic, cluesOf(clues), {told: [], noted: []});
  expect(deductionText(deduction, classic, english.messages)).toContain(sentence);
});

import {expect, test} from 'vitest';
import {parseScore} from '../../source/engine/notation/score.js';
import {findClues} from '../../source/lists/clue-list.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {run, runJson} from '../support/command.js';
import {cluesFor, naiveCodes, naiveFits} from '../support/naive.js';

test.each([
  ['a lock of three digits', [], '147 1 0, 189 0 1, 964 0 2, 523 0 0, 286 0 1'],
  ['strikes and balls', ['--digits', '1-9'], '482: 1S1B\n135: OUT\n697: 1B'],
  ['a contradiction', [], '9876=2A0B 5432=1A2B'],
  ['repeats with no leading zero', ['--repeats', '--no-leading-zero'], '5127=0A0B 3888=3A0B'],
])('solve agrees with the naive count on %s', async (_, flags, list) => {
  const clues = findClues(list).value.clues.map(({guess, score}) => ({
    guess,
    score: parseScore(classic, score).value,
  }));
  const rules = {
    ...rulesOf(clues[0].guess.length, flags.includes('1-9') ? '1-9' : '0-9', flags.includes('--repeats')),
    leadingZero: !flags.includes('--no-leading-zero'),
  };
  const numbers = naiveFits(naiveCodes(rules), clues);
  expect(await runJson(['solve', '-', ...flags], list)).toMatchObject([{possible: numbers.length, numbers}]);
});

test('arguments, one quoted argument and UTF-16 input give one answer, which begins with the clues', async () => {
  const answers = [
    await run('solve 1234 -> 1A2B 5678 0 1'.split(' ')),
    await run(['solve', '1234:1A2B, 5678:0A1B']),
    await run(['solve', '-'], Buffer.from('\ufeff1234=1A2B\r\n5678=0A1B\r\n', 'utf16le')),
  ];
  const {length} = naiveFits(naiveCodes(classic), cluesFor('1325', ['1234', '5678']));
  expect(answers[0].stdout).toMatch(new RegExp(`^1. 1234 1A2B\n2. 5678 0A1B\n\n${length} numbers`));
  expect(answers.slice(1)).toEqual([answers[0], answers[0]]);
});

test.each([
  ['1234=0\n1123=1A', [], /Line 2, "1123=1A".*--repeats/],
  ['1239=0', ['--digits', '1-6'], /--digits/],
  ['123,1A2B\n4567,0A1B', [], /Line 1, .*leading zero/],
  ['682: one digit is right', [], /Line 1, .*\n.*1A2B: one right digit in its place/],
  [
    '6450 1A0B lucky start\n3728 0A1B\n1123 1A0B\n9170 1A1B hmm',
    [],
    /"lucky" was not.*\nLine 3.*repeated.*\nLine 4.*"hmm" was not/,
  ],
  ['953 - two digits are splendid but misplaced', [], /"splendid" was not understood/],
  [
    'guess,A,B,Remarks\n682,1,checked,0',
    [],
    /^1a2b: Line 2, "682,1,checked,0": "checked" was not understood/,
  ],
  ['12 x\n'.repeat(9), [], /^(.*Line \d.*\n){5}Write/],
  ['6934 3 1\n6198 3 3', [], /right digits, of which in place/],
  [' '.repeat(1_000_001), [], /1 MB/],
])('a refusal names its line and what would help: %#', async (input, flags, reason) => {
  expect(await run(['solve', '-', ...flags], input)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(reason),
  });
});

test('clues are reviewed as the same game with its secret is', async () => {
  const guesses = ['1234', '5678', '1290'];
  const clues = cluesFor('7305', guesses).map(({guess, score}) => `${guess}=${score}`);
  expect(await runJson(['review', ...clues])).toEqual(
    await runJson(['review', '--secret', '7305', ...guesses]),
  );
});

test.each(['solve', 'review'])('%s says that it passed over a title and a header', async (command) => {
  expect((await run([command, '-'], 'Friday\nGuess,Score\n1234,1A2B')).stdout).toMatch(
    /^Skipped as a title.*lines 1 to 2\.\n1\. 1234 1A2B/,
  );
});

test.each([
  ['682: one is correct but in the Wobbly place', '"Wobbly" was not understood'],
  ['682：一个数字正确，但位置古怪', '"古怪" was not understood'],
  ['④ 682 one is wobbly', '"④ 682 one is wobbly"'],
  ['④ １２３３ 0A1B', '"④ １２３３ 0A1B": 3 is repeated'],
  [
    'Guess,Bulls,Cows\n1234,0,#REF!',
    'Line 2, "1234,0,#REF!": "#REF!" was not understood in the column "Cows".',
  ],
])('the refusal of %j has the words as they were typed', async (text, expected) => {
  expect((await run(['solve', '-'], text)).stderr).toContain(expected);
});

test('a review of more rows than a game has turns names the limit', async () => {
  const guesses = naiveCodes(classic).slice(0, 100);
  const rows = cluesFor('7305', guesses).map(({guess, score}) => `${guess} ${score}\n`);
  expect((await run(['review', '-'], rows.join(''))).stderr).toContain('has only 99 turns, the most');
  expect((await run(['review', '--secret', '7305', ...guesses])).stderr).toContain(
    '8 turns; --turns allows up to 99',
  );
});

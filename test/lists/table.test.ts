import fc from 'fast-check';
import {expect, test} from 'vitest';
import {checkClues, findClues} from '../../source/lists/clue-list.js';
import {check, classic, positions} from '../support/arbitrary.js';
import {run} from '../support/command.js';

function rowsIn(text) {
  const written = findClues(text);
  const clues = written.ok ? checkClues(classic, written.value.clues) : written;
  return clues.ok ? clues.value.map(({guess, score}) => `${guess}=${score}`).join(' ') : clues.problem.reason;
}

test.each([
  ['| Guess | Wrong place | Right place |\n|-|-|-|\n| 1234 | 1 | 0 |', '1234=0A1B'],
  ['| Guess | Near | Exact |\n|-|-|-|\n| 1234 | 1 | 0 |', 'unknown-columns'],
  ['Guess Wrong spot Right spot\n1234 1 0', 'unknown-columns'],
  ['Wrong Right\n1234 1 0', 'unknown-columns'],
  ["Friday's game\n1234 1 0", '1234=1A0B'],
  ['Bulls and Cows\n1234 1 0', '1234=1A0B'],
  ['Guess,Score (cows/bulls)\n1234,1/0', '1234=0A1B'],
  ['Guess,Score (near/exact)\n1234,1/0', 'unknown-columns'],
  ['Guess,Score (so far)\n1234,1A0B', '1234=1A0B'],
  ['Guess,A (wrong place),B (right place)\n1234,1,0', 'unknown-columns'],
  ['Guess,Score,Notes\n1234,1A,1B,start', 'score-in-remark'],
  ['Guess\tResult\t\n1234\t1A\t1B', 'score-in-remark'],
  ['Guess,Score,Near\n1234,0,2', 'score-in-remark'],
  ['Guess,Score,Note\n1234,one in place,one misplaced', 'score-in-remark'],
  ['Turn,Guess,Score,Note\n1,1234,1A,good start', '1234=1A0B'],
  ['Guess,Score,Note\n1234,1A0B,5678,0A2B', 'score-in-remark'],
  ['Guess\tScore\tNote\n5678\t0A2B\t"\n1290\t0A1B\t"', 'quoted-row'],
  ['Guess\tNote\tScore\n5678\t"\t0A2B\n1290\t"\t0A1B', 'quoted-row'],
  ['Note\tGuess\tScore\n"lucky" start\t1234\t1A2B', '1234=1A2B'],
  ['| Guess | Score | Note |\n|-|-|-|\n1234 | 1A2B | first', '1234=1A2B'],
  ['Guess,Score,Note\n1234,1A2B,"He said, ""no""\nthen left"', '1234=1A2B'],
  ['Guess,Note,A,B,More\n1234,try 4,2,1,2,', 'extra-cells'],
])('%j gives %s', (text, rows) => {
  expect(rowsIn(text)).toBe(rows);
});

test.each([
  ['Guess,Number,Bulls,Cows\n1,1234,0,1', '"1" was not understood in the column "Guess"'],
  [Buffer.concat([Buffer.from('b2c2b2e22cbde1b9fb', 'hex'), Buffer.from('\n1234,1A2B')]), 'Save it as UTF-8'],
])('the refusal of %j names its cause', async (input, cause) => {
  expect(await run(['solve', '-'], input)).toMatchObject({status: 2, stderr: expect.stringContaining(cause)});
});

/** A column has a name, and makes its cell from a row. Only an `odd` one excuses a refusal. */
const column = (name, cell, odd = false) => ({name, cell, odd});
const [a, b] = [({score}) => score[0], ({score}) => score[2]];
const counts = (nameOfA, nameOfB, odd) => [column(nameOfA, a, odd), column(nameOfB, b, odd)];

const scoreColumns = fc.constantFrom(
  [column('Score', ({score}) => score)],
  [column('结果', ({score}) => score)],
  [column('Result', (row) => `${a(row)}/${b(row)}`)],
  [column('Score (cows/bulls)', (row) => `${b(row)}/${a(row)}`)],
  [column('Score (near/exact)', (row) => `${b(row)}/${a(row)}`, true)],
  [column('Ergebnis', ({score}) => score, true)],
  counts('A', 'B'),
  counts('Bulls (A)', 'Cows (B)'),
  counts('Black pegs', 'White pegs'),
  counts('Right place', 'Wrong place'),
  counts('Exact', 'Near', true),
  counts('Toros', 'Vacas', true),
  counts('Score', 'Near', true),
  ...['', 'Notes'].map((name) => [
    column('Score', (row) => `${a(row)}A`, true),
    column(name, (row) => `${b(row)}B`, true),
  ]),
);

const words = ['lucky', 'start', 'hmm', '好', ' '];
const remarks = (pieces, odd) =>
  fc
    .array(fc.array(fc.constantFrom(...pieces), {maxLength: 5}), {minLength: 5, maxLength: 5})
    .map((cells) => column('Note', (_, row) => cells[row].join(''), odd));

const otherColumn = fc.oneof(
  fc.constantFrom(
    column('Turn', (_, row) => `${row + 1}`),
    column('Date', () => '2026-03-14'),
    column('Note', () => '"', true),
  ),
  remarks([...words, ...'",;|\t\n'], false),
  remarks([...words, ...'",;|\t\n12', '5678', '1B', '\n9012,0A1B,', '\n9012\t0\t1\t'], true),
);

const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`;
const delimited = (delimiter, needsQuotes, odd = false) => ({
  odd,
  line: (cells) => cells.map((cell) => (needsQuotes(cell, delimiter) ? quoted(cell) : cell)).join(delimiter),
});
const piped = (cells) =>
  cells.map((cell) => cell.replaceAll('|', '\\|').replaceAll('\n', '<br>')).join(' | ');

const format = fc.constantFrom(
  ...[...',;\t'].map((each) =>
    delimited(each, (cell, delimiter) => /["\n]/.test(cell) || cell.includes(delimiter)),
  ),
  delimited(',', () => true),
  // The clipboard's, and one that was typed with no care for quotes.
  delimited('\t', (cell) => /[\t\n]/.test(cell), true),
  {odd: true, line: (cells) => cells.map((cell) => cell.split('\n')[0]).join()},
  {odd: true, line: (cells) => cells.map((cell) => cell.split('\n')[0]).join(' ')},
  {line: (cells) => `| ${piped(cells)} |`, hasRule: true},
  {odd: true, line: (cells, isHeader) => (isHeader ? `| ${piped(cells)} |` : piped(cells)), hasRule: true},
);

const guessColumn = fc.constantFrom(
  ...['Guess', '猜测', 'Intento'].map((name) => column(name, ({guess}) => guess, name === 'Intento')),
);
const columns = fc
  .tuple(guessColumn, scoreColumns, fc.array(otherColumn, {maxLength: 2}))
  .map((some) => some.flat())
  .chain((all) => fc.shuffledSubarray(all, {minLength: all.length}));

test('any table gives the rows that it was written from or a refusal, and an ordinary one gives the rows', () =>
  check(4000, positions([classic]), columns, format, ({clues}, all, {line, hasRule, odd}) => {
    const text = [
      line(
        all.map(({name}) => name),
        true,
      ),
      ...(hasRule ? [line(all.map(() => '---'))] : []),
      ...clues.map((clue, row) => line(all.map(({cell}) => cell(clue, row)))),
    ].join('\n');
    const rows = rowsIn(text);
    const mayBeRefused = odd || all.some((each) => each.odd);
    if (!mayBeRefused || !/^[a-z-]+$/.test(rows))
      expect(rows, text).toBe(clues.map(({guess, score}) => `${guess}=${score}`).join(' '));
  }));

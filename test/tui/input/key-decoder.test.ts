import fc from 'fast-check';
import {expect, test} from 'vitest';
import {KeyDecoder} from '../../../source/tui/input/key-decoder.js';
import {check} from '../../support/arbitrary.js';

function decode(...chunks) {
  const decoder = new KeyDecoder();
  const keys = [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.flush()];
  return keys.map(({name, pasted}) => (pasted ? `(${name})` : name)).join(' ');
}

const cases = [
  ['12\r3\n4\r\n5', '1 2 enter 3 enter 4 enter 5'],
  ['１Ｈ？', '1 h ?'],
  ['\x7f\b\x7f', 'backspace backspace backspace'],
  ['\x1b[200~1q\r\x1b[201~q', '(1) (q) (enter) q'],
  ['\x1bOp\x1bOy\x1bOM', '0 9 enter'],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[3~', 'up down right delete'],
  ['\x1b[15~\x1b[<2;12;34M\x1b[M 12\x1bOP\x1b[[A\x1b]11;rgb:00/11/22\x07\x1bP1$r0m\x1b\\\x1b1\x1bq7', '7'],
  ['\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<64;1;1M\x1b[<65;1;1M', 'click up down'],
  ['\x15\x17\x03\x04\x1a\x0c\x01', 'clear clear interrupt interrupt suspend repaint'],
  ['\x1b\x1b[A\x1b', 'escape up escape'],
];

test.each(cases)('%j is %s', (input, keys) => {
  expect(decode(input)).toBe(keys);
});

test('the keys are the same wherever the input is cut', () =>
  check(300, fc.constantFrom(...cases), fc.nat(), fc.nat(), ([input, keys], one, other) => {
    const [first, second] = [one % input.length, other % input.length].sort((a, b) => a - b);
    expect(decode(input.slice(0, first), input.slice(first, second), input.slice(second))).toBe(keys);
  }));

test('half a sequence that never ends types nothing', () => {
  expect(decode('1\x1b[12')).toBe('1');
});

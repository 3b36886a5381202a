import fc from 'fast-check';
import {expect, test} from 'vitest';
import {KeyDecoder} from '../../../source/tui/terminal/key-decoder.js';
import {check} from '../../support/arbitrary.js';

function decode(...chunks) {
  const decoder = new KeyDecoder();
  const keys = [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.flush()];
  return named(keys);
}

const named = (keys) => keys.map(({name, text}) => (text ? `(${text})` : name)).join(' ');

const cases = [
  ['12\r3\n4\r\n5', '1 2 enter 3 enter 4 enter 5'],
  ['１Ｈ？', '1 h ?'],
  ['\x7f\b\x7f', 'backspace backspace backspace'],
  ['\x1b[200~1q\r\x1b[201~q', '(1q\n) q'],
  ['\x1bOp\x1bOy\x1bOM', '0 9 enter'],
  ['\x1b[A\x1bOB\x1b[1;5C\x1b[3~', 'up down right delete'],
  ['\x1b[15~\x1b[<1;12;34M\x1b[M 12\x1bOP\x1b[[A\x1b]11;rgb:00/11/22\x07\x1bP1$r0m\x1b\\\x1b1\x1bq7', '7'],
  ['\x1b[<0;3;4M\x1b[<0;3;4m\x1b[<64;1;1M\x1b[<65;1;1M', 'click up down'],
  ['\x15\x17\x03\x04\x1a\x0c\x02', 'clear clear interrupt end-of-input suspend repaint'],
  ['\x1b\x7f\x1b\r\x1b\x1b[D\x1b[1;3D\x1b', 'clear enter left left escape'],
  ['\x1b[<2;3;4M\x1b[<2;3;4m\x16', 'missed-paste missed-paste'],
  ['\x1b\x1b', 'escape escape'],
  ['ÿ①', 'clear ①'],
  ['\x1b[200~1\u202e2\u20283ÿ\x1b[201~', '(12\n3\ufffd)'],
  ['\x01\x1b[H\x1bOH\x1b[1~\x05\x1b[F\x1b[4~', 'home home home home end end end'],
  ['\x1b[200~12\x1b]0;title\x1b[201~h', '(12) h'],
  ['\x1b[200~1\x032', '(1) interrupt 2'],
  ['\x1b[12\r\x1b]0;title\x1b[A', 'enter up'],
  [`\x1b[200~${'x'.repeat(4097)}\x1b[201~h`, 'long-paste h'],
];

test.each(cases)('case %# gives its keys', (input, keys) => {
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

test('a paste of 4,096 characters is taken, and a longer one is refused before it ends', () => {
  expect(new KeyDecoder().feed(`\x1b[200~${'1'.repeat(4096)}\x1b[201~`)[0].text).toHaveLength(4096);
  expect(new KeyDecoder().feed(`\x1b[200~${'1'.repeat(5000)}`)).toEqual([{name: 'long-paste'}]);
});

test('whatever bytes come, however they are split, the keys after a pause work', () => {
  const noise = fc.oneof(
    fc.string({unit: 'binary', maxLength: 4}),
    fc.constantFrom('\x1b', '[', 'O', ']', 'P', 'M', '<', '0;', '\x1b[200~', '\x1b[201~', '\x07', '\\', '\r'),
  );
  return check(3000, fc.array(noise, {maxLength: 20}), fc.array(fc.nat(), {maxLength: 4}), (pieces, cuts) => {
    const characters = [...pieces.join('')];
    const ends = [
      0,
      ...cuts.map((cut) => cut % (characters.length + 1)).sort((one, other) => one - other),
      characters.length,
    ];
    const decoder = new KeyDecoder();
    const keys = ends
      .slice(1)
      .flatMap((end, index) => decoder.feed(characters.slice(ends[index], end).join('')));
    expect(keys).toEqual(new KeyDecoder().feed(characters.join('')));
    decoder.flush();
    expect(decoder.feed('h1\x1b[D\r')).toEqual(['h', '1', 'left', 'enter'].map((name) => ({name})));
  });
});

test.each([
  ['\x1b[<0;12', ';5M7', 'click 7'],
  ['\x1b[<0;12;', '5m', ''],
  ['\x1b[<0', ';12;', '5M', 'click'],
  ['\x1b', '[<64;1;1M', 'escape up'],
  ['\x1b[1;5', 'C', 'right'],
  ['\x1b[20', '0~q\x1b[201~', '(q)'],
  ['\x1b[<0;12', '7', 'h', '7 h'],
])('after %j and a long pause, %j is its other half only if nobody would type it', (...parts) => {
  const decoder = new KeyDecoder();
  const keys = parts.slice(0, -1).flatMap((chunk) => [...decoder.feed(chunk), ...decoder.flush()]);
  expect(named(keys)).toBe(parts.at(-1));
});

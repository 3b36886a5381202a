import fc from 'fast-check';
import {expect, test} from 'vitest';
import {eventAsText} from '../../source/line/plain.js';
import {checkClues, findClues, tidyArgument, usualLength} from '../../source/lists/clue-list.js';
import {languages} from '../../source/match/settings.js';
import {check, classic, positions, rulesOf, smallRules} from '../support/arbitrary.js';
import {createTestStore} from '../support/store.js';

function read(text, rules = classic) {
  const written = findClues(text);
  const clues = written.ok ? checkClues(rules, written.value.clues) : written;
  return clues.ok
    ? clues.value.map(({guess, score}) => `${guess}=${score}`).join(' ')
    : `${clues.problem.reason} in line ${clues.problem.line}`;
}

test.each([
  '1234=1A2B 5678=0A1B',
  '1234 1A2B 5678 0A1B',
  '1234:1A2B, 5678:0A1B',
  '1234=1A2B,5678=0A1B',
  '1234 1 2 5678 0 1',
  '1234 -> 1A2B; 5678 -> 0A1B',
  '\ufeff1234\t1A2B\r\n\r\n5678\t0A1B\r\n',
  '１２３４：１Ａ２Ｂ，５６７８：０Ａ１Ｂ',
  '1. 1234 1A2B\r2. 5678 1B',
  '1/8  1234  1A2B  (216 possible)\n2/8  5678  0A1B  (剩 1,152 种可能)',
  '1234 1 bull, 2 cows, 5678 1 cow',
  '1234,1,2\n5678,0,1',
])('%j is the same two clues', (text) => {
  expect(read(text)).toBe('1234=1A2B 5678=0A1B');
});

test.each([
  ['Clues of day 3\n1234=1A2B', 'not-a-clue in line 1'],
  ['1234=1A2B\n\n5678', 'not-a-clue in line 3'],
  ['1234 5678 0A1B', 'not-a-clue in line 1'],
  ['1 2 3 4 1 2', 'not-a-clue in line 1'],
  ['1234=1A2B (or so)', 'not-a-clue in line 1'],
  ['1/8  You  1234  1A2B', 'not-a-clue in line 1'],
  ['1234=1S2O', 'not-a-score in line 1'],
  ['1234=1B2C\n5678=2B', 'ambiguous-b in line 2'],
  ['12 10', 'ambiguous-pair in line 1'],
  ['1234=0\n567=0', 'wrong-length in line 2'],
])('%j is refused as %s', (text, reason) => {
  expect(read(text)).toBe(reason);
});

test('10,000 rows are read, and one more is refused', () => {
  expect(findClues('1234=0\n'.repeat(10_000)).value.clues).toHaveLength(10_000);
  expect(read('1234=0\n'.repeat(10_001))).toBe('too-many-clues in line 10001');
});

test('under more than 50 titles, bare counts are refused, and whole scores are read', () => {
  expect(read(`${'abc\n'.repeat(50)}1234 1 0`)).toBe('1234=1A0B');
  expect(read(`${'abc\n'.repeat(51)}1234 1 0`)).toBe('unknown-columns in line 1');
  expect(read(`Cows/Bulls\n${'abc\n'.repeat(60)}1234 1 0`)).toMatch(/^unknown-columns/);
  expect(read(`${'abc\n'.repeat(51)}1234 1A0B`)).toBe('1234=1A0B');
});

test('an argument that the first release took is read as before', () => {
  expect(read(['1,2,3,4=1,2', ' 5 6 7 8 = 1 b'].map(tidyArgument).join(' '))).toBe('1234=1A2B 5678=0A1B');
});

test('no text makes it throw', () =>
  check(
    2000,
    fc.array(
      fc.oneof(
        fc.string({unit: 'binary', maxLength: 3}),
        fc.constantFrom(...'0123ABC =:,;\n(/.', '1234', '->'),
      ),
    ),
    (parts) => {
      expect(read(tidyArgument(parts.join('')))).toMatch(/^$|^\d{4}=|in line \d+$/);
    },
  ));

test('it reads back the rows that a solo game prints, in every language', () =>
  check(
    60,
    positions([classic, ...smallRules], {most: 6}),
    fc.constantFrom(...languages),
    async ({rules, secret, clues}, language) => {
      const session = createTestStore({rules, secret}, {settings: {language}});
      await session.send(...clues.map(({guess}) => guess));
      const printed = eventAsText({type: 'history'}, session.state()).join('\n');
      expect(checkClues(rules, findClues(printed).value.clues).value).toEqual(clues);
    },
  ));

test.each(['12=10', '12: 1 0', '12 -> 10', '12 1A0B'])('%j is a clue of two digits', (text) => {
  expect(read(text, rulesOf(2, '0-9'))).toBe('12=1A0B');
});

const posted = [
  ['My old padlock\n517 - one is right, in its place', '517=1A0B'],
  ['2\n6934 1/2\n3728 0/1', '6934=1A2B 3728=0A1B'],
  ['guess cows bulls\n6934 2 1', '6934=1A2B'],
  ['| Guess | A | B |\n|---|---|---|\n| 6934 | 1 | 2 |', '6934=1A2B'],
  ['> 1. **Hint 1:** Code `517` (1A0B)!', '517=1A0B'],
  ['* 2nd try: 6450, result: 1 bull!', '6450=1A0B'],
  ['Guess 6 4 5 0: 1 bull', '6450=1A0B'],
  ['a) [5][1][7] a digit is right but placed wrongly', '517=0A1B'],
  ['[5] [1] [7] - one right, well placed', '517=1A0B'],
  ['5-1-7: two right, one in place, the other misplaced', '517=1A1B'],
  ['9618 - one is wrong, the others are misplaced', '9618=0A3B'],
  ['953 - both digits are right but misplaced', '953=0A2B'],
  ['590 - both are correct and well placed', '590=2A0B'],
  ['一、5,1,7对了一个,位置也对\n条件2:953 两个都对,它们的位置都是错的', '517=1A0B 953=0A2B'],
  [
    '第一次 270 所有数字错误\n【2】271 全部数字都错\n273 没有这三个号码\n274 一个都不对',
    '270=0A0B 271=0A0B 273=0A0B 274=0A0B',
  ],
  ['547 一个数字对且位置对,另一个数字对但位置不对', '547=1A1B'],
];

function readAtItsLength(text) {
  const written = findClues(text);
  return read(text, rulesOf(written.ok ? usualLength(written.value.clues) : 4, '0-9'));
}

test.each([
  [
    '682: one digit is right and in the right place\n614: one digit is right but in the wrong place\n206: two digits are right, but both are in the wrong place\n738: all digits are wrong',
    '682=1A0B 614=0A1B 206=0A2B 738=0A0B',
  ],
  [
    'Clue 1: 6 8 2 - One number is correct and well placed.\nClue 2: 6 1 4 - One number is correct but wrongly placed.\nClue 3: 2 0 6 - Two numbers are correct but misplaced.\nClue 4: 7 3 8 - Nothing is correct.',
    '682=1A0B 614=0A1B 206=0A2B 738=0A0B',
  ],
  [
    '1234 – three digits correct, one in its place\n5678 – 1 correct digit, wrong position',
    '1234=1A2B 5678=0A1B',
  ],
  ['1234: one digit is right and in its place, and another is right but in the wrong place', '1234=1A1B'],
  [
    '682：一个号码正确，而且位置正确\n614：1个号码正确，但是位置不正确\n206：两个号码正确，但位置都不对\n738：没有一个号码正确',
    '682=1A0B 614=0A1B 206=0A2B 738=0A0B',
  ],
  [
    '(1) 682 對了一個數字，位置也對\n(2) 614 對了一個數字，位置不對\n(3) 206 對了兩個數字，位置都不對\n(4) 738 數字都不對',
    '682=1A0B 614=0A1B 206=0A2B 738=0A0B',
  ],
  ['1 2 3 4 ⇒ 1 2\n5 6 7 8 ⇒ 0 1', '1234=1A2B 5678=0A1B'],
  ...posted,
  ['1234 1/2\n5678 0/1', '1234=1A2B 5678=0A1B'],
  ['1234 +1 -2\n5678 +0 -1', '1234=1A2B 5678=0A1B'],
  ['1234 - 1 black 2 white\n5678 - 1 white', '1234=1A2B 5678=0A1B'],
  ['1234 1B2W\n5678 0B1W', '1234=1A2B 5678=0A1B'],
  ['1234 1 bull and 2 cows\n5678 1 cow', '1234=1A2B 5678=0A1B'],
  ['1234 1ヒット2ブロー\n5678 0ヒット1ブロー', '1234=1A2B 5678=0A1B'],
  ['123 2볼 1스트라이크\n456 낫싱', '123=1A2B 456=0A0B'],
  ['1234 1 бык 2 коровы\n5678 0 быков 1 корова', '1234=1A2B 5678=0A1B'],
  ['①1234 1A2B\n②5678 0A1B', '1234=1A2B 5678=0A1B'],
  ['1.1234 1A2B\n2.5678 0A1B', '1234=1A2B 5678=0A1B'],
  ['1 1234 1A2B\n2 5678 0A1B', '1234=1A2B 5678=0A1B'],
  ["Friday's game\r\nTurn,Guess,Score\r\n1,1234,1A2B\r\n,,\r\n2,5678,0A1B\r\n", '1234=1A2B 5678=0A1B'],
  ['guess;A;B\n1234;1;2\n5678;0;1', '1234=1A2B 5678=0A1B'],
  ['"Guess","Score"\n"1234","1A2B"\n"5678","0A1B"', '1234=1A2B 5678=0A1B'],
  ['①5678 0A1B', '5678=0A1B'],
  ['① 5678 0A1B ②1234 1A2B', '5678=0A1B 1234=1A2B'],
  ['①②③④ 1A2B', '1234=1A2B'],
  ['Guess\tB\tA\n1234\t2\t1', '1234=1A2B'],
  ['#,Guess,Cows,Bulls\n1,1234,2,1', '1234=1A2B'],
  ["guess,B's/A's\n1234,2/1", '1234=1A2B'],
  ['"1,234",1A2B', '1234=1A2B'],
  ['cows,bulls,guess\n2,1,1234', '1234=1A2B'],
  ['Score\tTime\tGuess\n1A2B\t12:30\t1234\n\t\t\n0A1B\t12:31\t5678', '1234=1A2B 5678=0A1B'],
  ['turn,date,guess,A,B,remark\n1,2026-03-14,1234,1,2,"hmm, 5678 next?"', '1234=1A2B'],
  ['My games, 2026\n\nNo.;Try;Black pegs;White pegs;Note\n-;-;-;-;-\n1;1.234;1,0;2,0;', '1234=1A2B'],
  ['| Remark | Cows (B) | Bulls (A) | Guess |\n|---|---|---|---|\n| 3 left | 2 | 1 | `1234` |', '1234=1A2B'],
  ['date guess B A\n2026-03-14 1234 2 1', '1234=1A2B'],
  ['猜测,备注,结果\n1234,第 1 次,1A2B', '1234=1A2B'],
  ['guess,result\n1234,1 bull, 2 cows', '1234=1A2B'],
  [
    'guess,A,B\n1.234E+03,1.0,2.0\n5678.0,0,1\n="0123",0,0\n9 012,0,1',
    '1234=1A2B 5678=0A1B 0123=0A0B 9012=0A1B',
  ],
  ['guess,A,B\n1,1234,1,2', '1234=1A2B'],
  ['guess,A,B,note\n1234,1,2,"one\n2 more"\n5678,0,1,5" nail', '1234=1A2B 5678=0A1B'],
  ['猜测,备注,A,B,剩余\n5678,开局,0,1,1440\n1234,试试 4，2,1,2,108', '5678=0A1B 1234=1A2B'],
  ['猜测，B，A\n１２３４，２，１', '1234=1A2B'],
  ['Note,Guess,A,B\n"not 9012\n",1234,1,2', '1234=1A2B'],
  ['Note,Guess,A,B\r\n"9012\r\nwas ""bad""",1234,1,2\r\n,5678,0,1', '1234=1A2B 5678=0A1B'],
  ['Guess, Note, A, B\n1234, "so, 2", 1, 2', '1234=1A2B'],
  [
    '| Note | Guess | A | B |\n|-|-|-|-|\n| "lucky" one | 1234 | 1 | 2 |\n| this \\| that | 5678 | 0 | 1 |',
    '1234=1A2B 5678=0A1B',
  ],
  ['Guess,B,A\n1234,2,1\n5678 1 0', '1234=1A2B 5678=0A1B'],
  ['1234 0 Hit / 1 Blow\n5678 1A / 1B', '1234=0A1B 5678=1A1B'],
  ['guess,A,B,note\n5678,0,1,"open\n9012,0,0,"too', '5678=0A1B 9012=0A0B'],
  ['Guess, score\n1234 1A2B', '1234=1A2B'],
  ['<1> 1234 1A2B\n<2> 5678 0A1B', '1234=1A2B 5678=0A1B'],
  ['Guess 1: 1234 Reply: 1 bull, 2 cows', '1234=1A2B'],
  ['Guess: 1234\nReply: 1A2B\nGuess: 5678\nReply: 0A1B', '1234=1A2B 5678=0A1B'],
  ['[1] 1234 -> Reply: 1A2B\n[2] 5678 → 结果：0A1B\n[3] 9012. Reply - 0A0B', '1234=1A2B 5678=0A1B 9012=0A0B'],
  ['<1> Your guess: 1234 My reply: 1A2B', '1234=1A2B'],
  ['Guess: 1234, Bulls: 1, Cows: 2\n5678 cows=1 bulls=0\n9012 A0B2', '1234=1A2B 5678=0A1B 9012=0A2B'],
  ['1234 has one bull and two cows\n5678 gets no bulls, one cow', '1234=1A2B 5678=0A1B'],
  [
    '1234 --> 1A2B\n5678……0A1B\n3、9012——0A0B\n第四次猜3456，结果是0A2B',
    '1234=1A2B 5678=0A1B 9012=0A0B 3456=0A2B',
  ],
  ['079: one digit is in the code, but in a different place', '079=0A1B'],
  ['1234 Reply -2 +1', '1234=1A2B'],
  ['(a) 1234 1A2B\nNo.2 5678 0A1B\n3️⃣9012 0A0B', '1234=1A2B 5678=0A1B 9012=0A0B'],
  ['682\nHint: one digit is right and in its place\n614 Hint: nothing is right', '682=1A0B 614=0A0B'],
  ['Clue,Guess,Score,Answer\n1,1234,0A1B,7305', '1234=0A1B'],
  ['682: one is correct, and its location is correct too', '682=1A0B'],
  ['206: two are correct, but their places are both wrong', '206=0A2B'],
  ['682: one is correct but in the wrong location', '682=0A1B'],
  ['1234 -2 +1', '1234=1A2B'],
  ['1234 1 black peg and 2 white pegs', '1234=1A2B'],
  ['1234 1 bull, and 2 cows', '1234=1A2B'],
  ['1234-1A2B', '1234=1A2B'],
  ['1 2 3 4 1A2B', '1234=1A2B'],
  ['Hint 1 - 682 one number is right and well-placed. 738 all wrong.', '682=1A0B 738=0A0B'],
  ['682: two correct, none in its place', '682=0A2B'],
  ['682: all digits are right, but misplaced', '682=0A3B'],
  ['682: two digits are right, but not in the right places', '682=0A2B'],
  ['682: 1 misplaced, 1 well placed', '682=1A1B'],
  ['682两个数字正确，其中一个位置正确', '682=1A1B'],
  ['6 8 2 none of the digits is correct', '682=0A0B'],
])('%j means %s', (text, clues) => {
  expect(readAtItsLength(text)).toBe(clues);
});

test.each([
  ['682: one digit is right', 'not-a-clue in line 1'],
  ['682: at least one digit is right and in the right place', 'not-a-clue in line 1'],
  ['682: one digit is not right and in the right place', 'not-a-clue in line 1'],
  ['1234 1A2B\nthe last digit is even\n5678 0A1B', 'not-a-clue in line 2'],
  ['3\n6934 1/2\n3728 0/1', 'not-a-clue in line 1'],
  ['831 数字3正确,位置不对', 'not-a-clue in line 1'],
  ['547 - one digit is right, and another is in its place', 'not-a-clue in line 1'],
  ['547 一个数字对,另一个位置也对', 'not-a-clue in line 1'],
  ['547 - both are wrong', 'not-a-clue in line 1'],
  ['270 没有这两个号码', 'not-a-clue in line 1'],
  ['547 - one is in its place, the others are misplaced', 'not-a-clue in line 1'],
  ['guess right placed\n6934 2 1', 'unknown-columns in line 1'],
  ['guess bulls\n6934 2 1', 'unknown-columns in line 1'],
  ['guess,bulls\n1234,0', 'unknown-columns in line 1'],
  ['guess,bulls,cows\n1234,0,', 'empty-cell in line 2'],
  ['guess,bulls,cows\n1234,0,N/A', 'bad-cell in line 2'],
  ['guess,bulls,cows\n1.23E+03,0,1', 'bad-cell in line 2'],
  ['guess,bulls,cows', 'only-header in line 1'],
  ['guess,A,B,note\n1234,1,2,"a\nb"\n5678,0,x,', 'bad-cell in line 4'],
  ['Note,Guess,A,B\n"9012 0A0B\n",1234,1,2', 'score-in-remark in line 2'],
  ['guess,note,A,B,left\n1234,try 4,2,1,2,108', 'extra-cells in line 2'],
  ['secret,mine,A,B\n7305,1234,0,1', 'unknown-columns in line 1'],
  ['guess,score,reply\n1234,0A1B,0A2B', 'unknown-columns in line 1'],
  ['1234 right: 2, placed: 1', 'not-a-clue in line 1'],
  ['1234 bulls: 1, bulls: 2', 'not-a-clue in line 1'],
  ['079: one digit is in the code', 'not-a-clue in line 1'],
  ['6️⃣8️⃣2️⃣ 1A0B', 'not-a-clue in line 1'],
  ['206: two are correct, but their places are not both right', 'not-a-clue in line 1'],
  ['guess,A,B,guess,A,B\n1234,0,1,5678,0,2', 'unknown-columns in line 1'],
  ['date,guess,right,placed\n2026-03-14,1234,2,1', 'unknown-columns in line 1'],
  ['Cows and Bulls\n6934 2 1', 'unknown-columns in line 1'],
  ['Bulls and Cows\n猜测 数字对 位置对\n6934 2 1', 'unknown-columns in line 2'],
  ['1234 1B2W\n5678 1B', 'ambiguous-b in line 2'],
  ['123,1A2B\n4567,0A1B\n8901,1A0B', 'wrong-length in line 1'],
  ['682: two correct, one misplaced', 'not-a-clue in line 1'],
  ['682: the 2 is right and in its place', 'not-a-clue in line 1'],
  ['682: number two is correct and well placed', 'not-a-clue in line 1'],
  ['682: no digit is in the right place', 'not-a-clue in line 1'],
  ['682: one digit is right and in its place?', 'not-a-clue in line 1'],
  ['682: two right, not both in their places', 'not-a-clue in line 1'],
  ['682: one correct, two in their places', 'not-a-clue in line 1'],
  ['682: nobody is right', 'not-a-clue in line 1'],
  ['682：两个号码正确，位置不都对', 'not-a-clue in line 1'],
  ['1234 +1', 'not-a-clue in line 1'],
  ['1234 +1 2', 'not-a-clue in line 1'],
  ['1234 -1 -2', 'not-a-clue in line 1'],
  ['1234² 0A1B', 'not-a-clue in line 1'],
  ['2 1234 1A2B', 'not-a-clue in line 1'],
  ['hello, world', 'not-a-clue in line 1'],
  ['682: 2 is correct and well placed', 'not-a-score in line 1'],
  ['guess,misplaced,placed\n1234,2,1', 'unknown-columns in line 1'],
  ['guess,score\n1234,1A2B\nguess,score', 'bad-cell in line 3'],

  ['1 234 0A1B\n5 678 0A1B', 'not-a-clue in line 2'],
  ['1 6 8 2: 1A0B\n2 6 1 4: 0A1B', 'ambiguous-number in line 1'],
])('%j is not guessed at: %s', (text, reason) => {
  expect(readAtItsLength(text)).toBe(reason);
});

test.each([
  ['①5678=0A1B', '5678=0A1B'],
  ['① 5678=0A1B', '5678=0A1B'],
  ['1234=+1 -2', '1234=1A2B'],
  ['1234=1 bull and 2 cows', '1234=1A2B'],
])('the argument %j means %s', (argument, clue) => {
  expect(readAtItsLength(tidyArgument(argument))).toBe(clue);
});

import {expect, test} from 'vitest';
import {eventsNamed, run, runJson} from '../support/command.js';

const practice = ['--secret', '1234'];
const message = expect.any(String);

test('a game in JSON has the promised events', async () => {
  expect(await runJson(practice, ['1563', '1123', 'D', '1234', 'no'])).toEqual([
    {
      event: 'start',
      mode: 'solo',
      rules: {length: 4, digits: '0-9', repeats: false, turns: 8},
      resumed: false,
    },
    {event: 'scored', by: 'human', turn: 1, guess: '1563', score: '1A1B'},
    {event: 'rejected', reason: 'repeated-digit', message},
    {event: 'history', turns: [{by: 'human', turn: 1, guess: '1563', score: '1A1B'}]},
    {event: 'scored', by: 'human', turn: 2, guess: '1234', score: '4A0B'},
    {event: 'end', result: 'won', turns: 2, secret: '1234', assisted: false},
    {event: 'notice', message},
  ]);
});

test('hints, the review and sharing work in JSON', async () => {
  const events = await runJson(practice, ['5678', 'h', 'HINT', 'give up', 'review', 'share']);
  expect(eventsNamed('hint', events)).toMatchObject([
    {
      fact: {digit: '5', is: 'absent', rows: [1]},
      facts: [...'5678'].map((digit) => ({digit})),
      steps: [{rows: [1], message}],
      message,
    },
    {guess: expect.stringMatching(/^\d{4}$/), exact: true, message},
  ]);
  expect(eventsNamed('end', events)).toMatchObject([{result: 'lost', assisted: true}]);
  expect(eventsNamed('review', events)).toMatchObject([
    {turns: [{guess: '5678', before: 5040, after: 360, cost: 0}]},
  ]);

  const shared = events.at(-2).message;
  expect(shared).toMatch(/X\/8.*assisted/);
  expect(shared).not.toMatch(/1234|5678/);
  expect(
    eventsNamed('end', await runJson(shared.split('\n').at(-1).split(' ').slice(1), ['1234'])),
  ).toMatchObject([{result: 'won'}]);
});

test('the words are plain, and quitting keeps the secret', async () => {
  const {stdout, status} = await run(['--secret', '7305'], '1234\nq\n5678\n');
  expect(stdout).toMatch(/^.*1234 +0A1B.*$/m);
  expect(stdout).toMatch(/Goodbye!\n$/);
  expect(stdout).not.toMatch(/\x1b|7305|5678/);
  expect(status).toBe(0);
});

test('a finished game offers another, and "yes" does not leak into it', async () => {
  const names = (await runJson(practice, ['1234', 'yes'])).map(({event}) => event);
  expect(names).toEqual(['start', 'scored', 'end', 'start', 'notice']);
});

test.each([
  ['Windows', Buffer.from('\ufeff5678\r\n\r\n1234\r\n')],
  ['Windows, as UTF-16', Buffer.from('\ufeff5678\r\n1234\r\n', 'utf16le')],
  ['big-endian UTF-16', Buffer.from('\ufeff5678\n1234\n', 'utf16le').swap16()],
  ['an old Mac', '5678\r1234\r'],
  ['an editor that adds no last newline', ' 5678 \n1234'],
  ['a Chinese input method', '５，６，７，８\n1、2、3、4\u3000\n'],
])('reads guesses as %s saves them', async (_, input) => {
  expect((await runJson(practice, input)).map(({event}) => event)).toEqual([
    'start',
    'scored',
    'scored',
    'end',
    'notice',
  ]);
});

test('in a duel, lines that come early wait for the computer', async () => {
  const events = await runJson(['duel', '--level', 'perfect', ...practice], ['random', '5678', '1234']);
  expect(
    eventsNamed('scored', events)
      .map(({by}) => by)
      .slice(0, 2),
  ).toEqual(['human', 'computer']);
  expect(eventsNamed('end', events)).toMatchObject([{secret: '1234'}]);
});

test.each([
  [{LANG: 'zh_CN.UTF-8'}, [], '再见'],
  [{LANG: 'zh_CN.UTF-8', LC_MESSAGES: 'zh_TW.UTF-8'}, [], '再見'],
  [{LANG: 'zh_CN.UTF-8', LC_ALL: 'C'}, [], 'Goodbye'],
  [{LC_ALL: 'zh_CN.UTF-8'}, ['--lang', 'zh_HK.UTF-8'], '再見'],
])('with %j and %j it says %s', async (env, args, goodbye) => {
  expect((await run(args, '', env)).stdout).toContain(goodbye);
});

test('with --ascii, nothing that it prints is outside ASCII', async () => {
  expect((await run(['--ascii', ...practice], '1243\n?\n1234\nreview\nshare\n')).stdout).toMatch(
    /^[\n -~]+$/,
  );
});

test("the evil host's review speaks of neither luck nor par", async () => {
  const review = (await run(['evil'], '1234\n1243\ngive up\nreview\n')).stdout.split('(y/n)')[1];
  expect(review).toContain('blunder');
  expect(review).not.toMatch(/luck|\bpar\b/i);
});

test('stats and the Chinese words work, and a word that is no command is called that', async () => {
  const events = await runJson(practice, [
    'stats',
    '提示',
    '幫助',
    'statistics',
    '放弃',
    '覆盤',
    '是',
    '退出',
    '1234',
  ]);
  expect(events.map(({event}) => event).join(' ')).toBe(
    'start stats hint notice rejected end review start notice',
  );
  expect(events[4]).toMatchObject({
    reason: 'not-a-digit',
    message: expect.stringContaining('"statistics" is not a command'),
  });
});

test.each([
  ['--secret 1234', '5678\n1234', 'Type "review" to see how each guess did.'],
  ['--secret 1234 --lang zh', '1234', '输入 review 看每一次猜得怎么样。'],
  ['--secret 1234', 'give up', 'Play again? (y/n)'],
  ['assist', '1234 4A0B', 'Play again? (y/n)'],
  ['puzzle 12=0A2B', '21', 'Type "review" for the solution.'],
  ['puzzle 12=0A2B', 'give up', 'Play again? (y/n)'],
])('an ending offers a review that is still to be read: %s, %j', async (args, input, last) => {
  const {stdout} = await run(args.split(' '), `${input}\n`);
  expect(stdout.split('\n')).toContain(last);
});

test.each(['little', 'big'])('UTF-16 is read a byte at a time, with its %s end first', async (end) => {
  const bytes = Buffer.from('\ufeff1234\r\n', 'utf16le');
  const chunks = [...(end === 'big' ? bytes.swap16() : bytes)].map((byte) => Buffer.of(byte));
  expect((await run(['--secret', '7305'], chunks)).stdout).toContain('1/8  1234  0A1B');
});

test('every step of a build names its places in words, for a screen reader', async () => {
  const {stdout} = await run(['--secret', '3760'], '1234\n5678\nhint\n');
  const steps = [...stdout.matchAll(/^([\d_]{4}) {2}.*The draft has (.*)\.$/gm)];
  expect(steps.map(([, draft, places]) => [draft, places])).toEqual([
    ['__67', '6 in 3rd place and 7 in 4th'],
    ['_367', '3 in 2nd place, 6 in 3rd and 7 in 4th'],
    ['0367', '0 in 1st place, 3 in 2nd, 6 in 3rd and 7 in 4th'],
  ]);
  expect(stdout.match(/^[\d_]{4} {2}/gm)).toHaveLength(steps.length);
});

import {describe, expect, test} from 'vitest';
import {describeEvent} from '../../source/text/events.js';
import {rulesOf} from '../support/arbitrary.js';
import {eventsNamed, run, runJson, scratchFolder} from '../support/command.js';
import {createTestStore, typing} from '../support/store.js';

const names = (events) => events.map(({event}) => event).join(' ');

describe('versus', () => {
  test.each([
    [['1234', '5678', '5678', '0123'], {result: 'won', winner: 'player1', turns: 1}],
    [['1234', '5678', '0123', '1234'], {result: 'lost', winner: 'player2'}],
    [['1234', '5678', '5678', '1234'], {result: 'draw', winner: null}],
    [['1234', '5678', 'give up'], {result: 'lost', winner: 'player2'}],
    [['1234', '5678', '0123', 'give up'], {result: 'won', winner: 'player1'}],
  ])('%j ends as %j', async (lines, end) => {
    expect(eventsNamed('end', await runJson(['versus'], lines))).toMatchObject([
      {...end, secret: '5678', secrets: ['1234', '5678']},
    ]);
  });

  test('shows no secret and gives no hint before the end, and says whose turn it is', async () => {
    const {stdout} = await run(['versus'], '7705\n7305\nrandom\n1246\nhint\nmore\n');
    expect(stdout.match(/\d{4}/g)).toEqual(['1246']);
    expect(stdout).not.toContain('7 is repeated');
    expect(stdout).toMatch(/Player 1 +1246.*\nPlayer 2, your guess\.\n"hint" does not apply/);
  });

  test('is resumed, reviews both boards, and does not count', async () => {
    const flags = ['--data-dir', scratchFolder()];
    await runJson(['versus', ...flags], ['1234', '5678', '0123']);
    const events = await runJson(['versus', ...flags], ['1234', 'review']);
    expect(eventsNamed('review', events)).toMatchObject([
      {by: 'player1', turns: [{guess: '0123'}]},
      {by: 'player2', turns: [{guess: '1234'}]},
    ]);
    expect(await runJson(['stats', ...flags])).toMatchObject([{played: 0, recent: []}]);
  });

  test('each player has notes of their own', async () => {
    const session = createTestStore({mode: 'versus'});
    await session.press(
      ...typing('1234', '5678'),
      'tab',
      '1',
      'x',
      'tab',
      ...typing('0123'),
      'tab',
      '2',
      'o',
    );
    expect(session.saved.at(-1)).toMatchObject({notes: {1: 'no'}, rivalNotes: {2: 'yes'}});
  });
});

describe('assist', () => {
  test('takes a guess and its score apart, together, or as the score of its suggestion', async () => {
    const events = await runJson(['assist'], ['1234', '01', '5678 0A2B', '0A2B']);
    expect(names(events)).toBe(
      'start suggestion guess scored suggestion scored suggestion scored suggestion notice',
    );
    expect(events[0].rules.turns).toBe(99);
    expect(events[6]).toMatchObject({guess: events[7].guess, exact: true, probe: false, possible: 504});
  });

  test('corrects a wrong score as reverse does, and ends in a review', async () => {
    const events = await runJson(
      ['assist'],
      ['1234 0', '5678=0', 'fix 1 0A1B', '5678 3B', 'undo', '2B', 'd'],
    );
    expect(eventsNamed('rejected', events)).toMatchObject(
      Array(2).fill({reason: 'contradiction', suspects: [1, 2]}),
    );
    expect(eventsNamed('history', events)[0].turns).toMatchObject([{score: '0A1B'}, {score: '0A2B'}]);
    expect(names(await runJson(['assist'], ['1234 0A1B', '7305 4A']))).toMatch(/scored end review notice$/);
  });

  test('a guess is kept when the score that comes with it is refused', async () => {
    const events = await runJson(['assist'], ['1234 3A1B', '3A0B']);
    expect(eventsNamed('rejected', events)).toHaveLength(1);
    expect(eventsNamed('scored', events)).toMatchObject([{guess: '1234', score: '3A0B'}]);
  });

  test('a mistyped guess is replaced by typing it again', async () => {
    expect(eventsNamed('scored', await runJson(['assist'], ['1235', '1234', '12']))).toMatchObject([
      {guess: '1234', score: '1A2B'},
    ]);
  });

  test('is resumed with one suggestion, lists a few numbers, and does not count', async () => {
    const flags = ['--data-dir', scratchFolder()];
    expect((await run(['assist', ...flags], '1234 2A2B\n')).stdout).toContain(
      '1243, 1324, 1432, 2134, 3214, 4231',
    );
    expect(names(await runJson(['assist', ...flags], ['1243 4A0B']))).toBe(
      'start scored suggestion scored end review notice',
    );
    expect(await runJson(['stats', ...flags])).toMatchObject([{played: 0}]);
  });
});

test('with no leading zero, no hint, opponent or review offers one, and a challenge carries the rule', async () => {
  const flags = ['--no-leading-zero', '--length', '3'];
  const events = await runJson(
    ['duel', '--level', 'perfect', '--secret', '305', ...flags],
    ['012', '980', 'h', 'h', '123', 'h', 'h', '145', 'give up', 'review'],
  );
  expect(eventsNamed('rejected', events)).toMatchObject([{reason: 'leading-zero'}]);
  expect(JSON.stringify(events)).not.toMatch(/"(guess|best)":"0/);
  const [{code}] = await runJson(['challenge', '--secret', '305', ...flags]);
  expect((await runJson(['play', code]))[0].rules).toEqual({...rulesOf(3, '0-9'), leadingZero: false});
});

test('in assist with two digits, a number typed beside a suggestion is a guess', async () => {
  const session = createTestStore({mode: 'assist', rules: rulesOf(2, '0-9')});
  await session.send('10');
  expect(session.game().boards[0]).toMatchObject({clues: [], waiting: '10'});
});

test('in assist with two digits, the prompt invites only what cannot be taken for a score', async () => {
  const lines = ['13', '34', '10', '56', '10=1A0B'];
  expect(eventsNamed('scored', await runJson(['assist', '--length', '2'], lines))).toMatchObject([
    {guess: '34', score: '1A0B'},
    {guess: '10', score: '1A0B'},
  ]);
  expect((await run(['assist', '--length', '2'], '13')).stdout).toContain('type it again with its score');
});

test('assist says how to change the length, but only at its first guess', async () => {
  const refusals = eventsNamed('rejected', await runJson(['assist'], ['123 0A1B', '1234 0A1B', '123']));
  expect(refusals.map(({message}) => message.includes('--length 3'))).toEqual([true, false]);
});

test('when Player 1 finds the secret, versus says what is at stake, and its share text says who won', async () => {
  const {stdout} = await run(['versus'], '1234\n5678\n5678\n0123\nshare\n');
  expect(stdout).toMatch(
    /4A0B\nPlayer 1 has found the secret! Player 2 has one guess to draw\.\n1\/8 +Player 2/,
  );
  expect(stdout).toMatch(
    /1A2B · Versus\nPlayer 1 wins!\nPlayer 1 1\/8\n4A0B 🟩🟩🟩🟩\nPlayer 2 X\/8\n0A3B 🟨🟨🟨⬜\n/,
  );
});

test('in reverse, only a guess that cannot be the number is called a test', async () => {
  const session = createTestStore({mode: 'reverse'});
  await session.send('0A1B');
  const asked = (guess) => describeEvent({type: 'guessed', turn: 2, guess}, session.state());
  expect(['1456', '4567'].map((guess) => asked(guess).includes('only a test'))).toEqual([false, true]);
});

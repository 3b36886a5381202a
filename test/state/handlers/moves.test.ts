import {describe, expect, test} from 'vitest';
import {outcome, revealedSecret} from '../../../source/engine/game.js';
import {eventAsJson} from '../../../source/line/json.js';
import {eventAsText} from '../../../source/line/plain.js';
import {draw} from '../../support/app.js';
import {rulesOf} from '../../support/arbitrary.js';
import {cluesFor, naiveScore} from '../../support/naive.js';
import {createTestStore, typing} from '../../support/store.js';

const misses = ['1234', '1235', '1236', '1237', '1238', '1239', '1240', '1243'];

describe('solo', () => {
  test('the eighth guess can still win, and eight misses lose', async () => {
    const [winner, loser] = [createTestStore({secret: '7305'}), createTestStore({secret: '7305'})];
    await winner.send(...misses.slice(1), '7305');
    await loser.send(...misses);
    expect([outcome(winner.game()), outcome(loser.game())]).toEqual(['won', 'lost']);
  });

  test.each([
    ['1111', 'repeated-digit'],
    ['730599', 'wrong-length'],
    ['12', 'wrong-length'],
    ['1RUT', 'not-a-digit'],
    ['quick', 'not-a-digit'],
    ['yes', 'not-a-digit'],
    ['undo', 'not-a-digit'],
    ['1234', 'already-guessed'],
  ])('%s is refused as %s, and costs no turn', async (line, reason) => {
    const session = createTestStore({secret: '7305'});
    await session.send('1234', line);
    expect(session.last('rejected').problem.reason).toBe(reason);
    expect(session.game().moves).toHaveLength(1);
    expect(session.hasQuit).toBe(false);
  });

  test('strict play names the row, and the score that it would have needed', async () => {
    const session = createTestStore({secret: '7305', strict: true});
    await session.send('1234', '1290');
    expect(session.last('rejected').problem).toMatchObject({reason: 'ruled-out', row: 1, score: '2A0B'});
  });

  test('a refused guess stays in the box to be corrected', async () => {
    const session = createTestStore({secret: '7305'});
    await session.press(...typing('1224'), 'backspace', 'backspace', '3', '4');
    expect(session.state().ui.box.text).toBe('1234');
  });

  test('after a game Enter does nothing, and y starts another that is still practice', async () => {
    const session = createTestStore({secret: '7305', practice: {kind: 'given'}});
    await session.press(...typing('7305'), 'enter');
    expect(outcome(session.game())).toBe('won');
    await session.press('y', ...typing('1234'));
    expect(session.game().moves).toHaveLength(1);
    expect(session.saved).toEqual([]);
  });

  test('giving up and starting anew ask first, and count as a loss', async () => {
    for (const key of ['g', 'n']) {
      const session = createTestStore();
      await session.press(...typing('1234'), key, 'n');
      expect(outcome(session.saved.at(-1).game)).toBeUndefined();
      await session.press(key, 'y');
      expect(outcome(session.saved.at(-1).game)).toBe('lost');
    }
  });

  test('a game with no move is not saved, and a move is saved before it is told', async () => {
    const order = [];
    const session = createTestStore(
      {},
      {ports: {save: () => order.push('save'), announce: ({type}) => order.push(type)}},
    );
    await session.send('new', '1234');
    expect(order).toEqual(['start', 'start', 'save', 'scored']);
  });
});

describe('reverse', () => {
  async function answerHonestly(session, secret, rows = 99) {
    for (let row = 0; row < rows && !outcome(session.game()); row++) {
      await session.settled();
      await session.send(naiveScore(secret, session.last('guessed').guess));
    }
  }

  test('the computer wins, or runs out of turns', async () => {
    const [found, stumped] = [
      createTestStore({mode: 'reverse'}),
      createTestStore({mode: 'reverse', rules: rulesOf(4, '0-9', false, 2)}),
    ];
    await answerHonestly(found, '9041');
    await answerHonestly(stumped, '9041');
    expect([outcome(found.game()), revealedSecret(found.game())]).toEqual(['won', '9041']);
    expect([outcome(stumped.game()), revealedSecret(stumped.game())]).toEqual(['lost', undefined]);
  });

  /** Row 1 is scored wrongly, and the rest honestly until that shows. */
  async function contradicted() {
    const session = createTestStore({mode: 'reverse'});
    await session.send('0A0B');
    while (!session.last('rejected')) await answerHonestly(session, '9041', 1);
    return session;
  }

  test('a contradiction is dropped, and the wrong row is among the suspects', async () => {
    const session = await contradicted();
    const {clues, waiting} = session.game().boards[0];
    expect(session.state().ui.cited).toEqual(expect.arrayContaining([1, clues.length + 1]));
    expect(waiting).toBe(session.last('guessed').guess);
  });

  test.each([
    ['fix', (session) => session.send('fix 1 0A2B')],
    ['tell', (session) => session.send('tell 9041')],
    ['the arrow keys', (session) => session.press(...Array(9).fill('up'), ...typing('02'))],
    ['t', (session) => session.press('t', ...typing('9041'))],
  ])('%s corrects the row, keeps the others, and the game is won', async (_, correct) => {
    const session = await contradicted();
    const before = session.game().boards[0].clues;
    await correct(session);
    expect(session.game().boards[0].clues.slice(0, before.length)).toEqual(
      before.with(0, {guess: '0123', score: '0A2B'}),
    );
    expect(session.events.at(-1).type).toBe('guessed');
    await answerHonestly(session, '9041');
    expect(revealedSecret(session.game())).toBe('9041');
  });

  test('undo puts the last guess again, and a refused correction repeats the one that waits', async () => {
    const session = createTestStore({mode: 'reverse'});
    await session.send('01', 'undo');
    expect(session.events.at(-1)).toEqual({type: 'guessed', turn: 1, guess: '0123'});
    for (const line of ['undo', 'fix', 'fix 7 00', 'fix 1 3A1B', 'tell 11']) {
      await session.send(line);
      expect(session.events.slice(-2).map(({type}) => type)).toEqual(['rejected', 'guessed']);
    }
  });
});

describe('duel', () => {
  // The perfect player opens with 0123.
  test.each([
    ['won', '9876', ['7305'], 8],
    ['lost', '0123', ['1234'], 8],
    ['draw', '0123', ['7305'], 8],
    ['draw', '9876', ['1234'], 1],
  ])('ends %s, with as many guesses on each side', async (result, own, guesses, turns) => {
    const session = createTestStore({
      mode: 'duel',
      level: 'perfect',
      secret: '7305',
      rules: rulesOf(4, '0-9', false, turns),
    });
    await session.send(own, ...guesses);
    expect(outcome(session.game())).toBe(result);
    expect(session.game().boards.map(({clues}) => clues.length)).toEqual([1, 1]);
  });

  test('the computer is never told a secret', async () => {
    const questions = [];
    const session = createTestStore(
      {mode: 'duel', secret: '7305'},
      {ports: {askSolver: (question) => new Promise(() => questions.push(question))}},
    );
    await session.send('9876');
    session.store.dispatch({type: 'command', name: 'submit', text: '1234'});
    const {rules} = session.game();
    expect(questions).toEqual([
      {type: 'guess', rules, clues: [], strict: false, turnsLeft: 8, level: 'normal'},
    ]);
  });
});

describe('evil', () => {
  test('a loss shows a number that fits every answer', async () => {
    const session = createTestStore({mode: 'evil'});
    await session.send(...misses);
    const secret = revealedSecret(session.game());
    expect(outcome(session.game())).toBe('lost');
    expect(session.game().boards[0].clues).toEqual(
      misses.map((guess) => ({guess, score: naiveScore(secret, guess)})),
    );
  });

  test('following the hints corners it', async () => {
    const session = createTestStore({mode: 'evil'});
    for (let turn = 0; turn < 8 && !outcome(session.game()); turn++) {
      await session.send('hint', 'hint');
      await session.send(session.state().ui.suggestion);
    }
    expect(outcome(session.game())).toBe('won');
  });
});

describe('given rows', () => {
  const setup = {
    secret: '7305',
    given: cluesFor('7305', ['1234', '5678']),
    rules: rulesOf(4, '0-9', false, 2),
  };

  test('are no turns, and are not told as guesses', async () => {
    const session = createTestStore(setup);
    await session.send('1234', '1290');
    expect(session.last('rejected').problem).toEqual({reason: 'already-guessed', row: 1});
    expect(session.events.filter(({type}) => type === 'scored')).toMatchObject([{turn: 1, guess: '1290'}]);
    expect(draw(session)).toMatch(/Turn 4 of 4[\s\S]*0A2B[\s\S]*▸4/);
    await session.send('3705');
    expect(eventAsJson(session.last('end'), session.state())).toMatchObject({result: 'lost', turns: 2});
  });

  test('count for hints, and are left out of the review', async () => {
    const session = createTestStore(setup);
    await session.send('1290', 'hint', '7305', 'review');
    expect(session.last('deduced').deduction.facts[0].rows).toEqual([1, 2, 3]);
    expect(session.last('review').review.turns).toMatchObject([
      {figures: {before: 504}},
      {figures: {before: 182}},
    ]);
    expect(eventAsText(session.last('review'), session.state()).join()).toContain('Turn 3: 1290');
  });
});

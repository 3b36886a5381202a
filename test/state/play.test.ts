import {describe, expect, test} from 'vitest';
import {outcome, revealedSecret} from '../../source/engine/game.js';
import {rulesOf} from '../support/arbitrary.js';
import {naiveScore} from '../support/naive.js';
import {sitDown, typing} from '../support/table.js';

const misses = ['1234', '1235', '1236', '1237', '1238', '1239', '1240', '1243'];

describe('solo', () => {
  test('the eighth guess can still win, and eight misses lose', async () => {
    const [winner, loser] = [sitDown({secret: '7305'}), sitDown({secret: '7305'})];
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
    const table = sitDown({secret: '7305'});
    await table.send('1234', line);
    expect(table.last('rejected').rejection.reason).toBe(reason);
    expect(table.game().moves).toHaveLength(1);
    expect(table.hasQuit).toBe(false);
  });

  test('strict play names the row, and the score that it would have needed', async () => {
    const table = sitDown({secret: '7305', strict: true});
    await table.send('1234', '1290');
    expect(table.last('rejected').rejection).toMatchObject({reason: 'ruled-out', row: 1, score: '2A0B'});
  });

  test('a refused guess stays in the box to be mended', async () => {
    const table = sitDown({secret: '7305'});
    await table.press(...typing('1224'), 'left', 'backspace', '3');
    expect(table.state().box.text).toBe('1234');
  });

  test('after a game Enter does nothing, and y starts another that is still practice', async () => {
    const table = sitDown({secret: '7305', practice: true});
    await table.press(...typing('7305'), 'enter');
    expect(outcome(table.game())).toBe('won');
    await table.press('y', ...typing('1234'));
    expect(table.game().moves).toHaveLength(1);
    expect(table.saved).toEqual([]);
  });

  test('giving up and starting anew ask first, and count as a loss', async () => {
    for (const key of ['g', 'n']) {
      const table = sitDown();
      await table.press(...typing('1234'), key, 'n');
      expect(outcome(table.saved.at(-1).game)).toBeUndefined();
      await table.press(key, 'y');
      expect(outcome(table.saved.at(-1).game)).toBe('lost');
    }
  });

  test('a game with no move is not saved, and a move is saved before it is told', async () => {
    const order = [];
    const table = sitDown(
      {},
      {ports: {save: () => order.push('save'), announce: ({type}) => order.push(type)}},
    );
    await table.send('new', '1234');
    expect(order).toEqual(['start', 'start', 'save', 'scored']);
  });
});

describe('reverse', () => {
  async function answerHonestly(table, secret, rows = 99) {
    for (let row = 0; row < rows && !outcome(table.game()); row++) {
      await table.settled();
      await table.send(naiveScore(secret, table.last('guessed').guess));
    }
  }

  test('the computer wins, or runs out of turns', async () => {
    const [found, stumped] = [
      sitDown({mode: 'reverse'}),
      sitDown({mode: 'reverse', rules: rulesOf(4, '0-9', false, 2)}),
    ];
    await answerHonestly(found, '9041');
    await answerHonestly(stumped, '9041');
    expect([outcome(found.game()), revealedSecret(found.game())]).toEqual(['won', '9041']);
    expect([outcome(stumped.game()), revealedSecret(stumped.game())]).toEqual(['lost', undefined]);
  });

  /** Row 1 is scored wrongly, and the rest honestly until that shows. */
  async function contradicted() {
    const table = sitDown({mode: 'reverse'});
    await table.send('0A0B');
    while (!table.last('rejected')) await answerHonestly(table, '9041', 1);
    return table;
  }

  test('a contradiction is dropped, and the wrong row is among the suspects', async () => {
    const table = await contradicted();
    const {clues, waiting} = table.game().boards[0];
    expect(table.state().cited).toEqual(expect.arrayContaining([1, clues.length + 1]));
    expect(waiting).toBe(table.last('guessed').guess);
  });

  test.each([
    ['fix', (table) => table.send('fix 1 0A2B')],
    ['tell', (table) => table.send('tell 9041')],
    ['the arrow keys', (table) => table.press(...Array(9).fill('up'), ...typing('02'))],
    ['t', (table) => table.press('t', ...typing('9041'))],
  ])('%s mends the row, keeps the others, and the game is won', async (_, mend) => {
    const table = await contradicted();
    const before = table.game().boards[0].clues;
    await mend(table);
    expect(table.game().boards[0].clues).toEqual(before.with(0, {guess: '0123', score: '0A2B'}));
    expect(table.events.at(-1).type).toBe('guessed');
    await answerHonestly(table, '9041');
    expect(revealedSecret(table.game())).toBe('9041');
  });

  test('undo puts the last guess again, and a refused correction repeats the one that waits', async () => {
    const table = sitDown({mode: 'reverse'});
    await table.send('01', 'undo');
    expect(table.events.at(-1)).toEqual({type: 'guessed', turn: 1, guess: '0123'});
    for (const line of ['undo', 'fix', 'fix 7 00', 'fix 1 3A1B', 'tell 11']) {
      await table.send(line);
      expect(table.events.slice(-2).map(({type}) => type)).toEqual(['rejected', 'guessed']);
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
    const table = sitDown({
      mode: 'duel',
      level: 'perfect',
      secret: '7305',
      rules: rulesOf(4, '0-9', false, turns),
    });
    await table.send(own, ...guesses);
    expect(outcome(table.game())).toBe(result);
    expect(table.game().boards.map(({clues}) => clues.length)).toEqual([1, 1]);
  });

  test('the computer is never told a secret', async () => {
    const questions = [];
    const table = sitDown(
      {mode: 'duel', secret: '7305'},
      {ports: {think: (question) => new Promise(() => questions.push(question))}},
    );
    await table.send('9876');
    table.store.dispatch({type: 'command', name: 'submit', input: '1234'});
    expect(questions).toEqual([{type: 'guess', rules: table.game().rules, clues: [], level: 'normal'}]);
  });
});

describe('evil', () => {
  test('a loss shows a number that fits every answer', async () => {
    const table = sitDown({mode: 'evil'});
    await table.send(...misses);
    const secret = revealedSecret(table.game());
    expect(outcome(table.game())).toBe('lost');
    expect(table.game().boards[0].clues).toEqual(
      misses.map((guess) => ({guess, score: naiveScore(secret, guess)})),
    );
  });

  test('following the hints corners it', async () => {
    const table = sitDown({mode: 'evil'});
    while (!outcome(table.game())) await table.press('h', 'h', 'enter');
    expect(outcome(table.game())).toBe('won');
  });
});

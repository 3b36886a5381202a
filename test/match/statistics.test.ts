import {expect, test} from 'vitest';
import {applyMoves} from '../../source/engine/move.js';
import {presets} from '../../source/engine/rules.js';
import {summarize} from '../../source/match/statistics.js';
import {matchOf} from '../support/store.js';

let ids = 0;

function finished(entries, setup = {}, deal = {}) {
  const match = matchOf(setup, {id: `${ids++}`, ...deal});
  const moves = entries.map((entry) => (/\d/.test(entry) ? {type: 'guess', guess: entry} : {type: entry}));
  return {...match, game: applyMoves(match.game, moves).value};
}

const daily = (date, entries = ['7305'], startedOn = date) =>
  finished(entries, {origin: 'daily', date}, {startedOn});
const summary = (matches, today = '2026-03-01') => summarize(matches, today, async () => 5);

test('counts games and streaks, and keeps unlike games out of one average', async () => {
  const stats = await summary([
    finished(['7305']),
    finished(['1234', '5678', '7305']),
    finished(['hint', '7305']),
    finished(['1234', 'give-up']),
    finished(['730'], {rules: presets.short, secret: '730'}),
    finished(['0123', 'give-up'], {mode: 'reverse'}),
  ]);
  expect(stats).toMatchObject({played: 5, won: 4, assisted: 1, streak: 1, bestStreak: 3});
  expect(stats.groups).toMatchObject([
    {played: 3, won: 2, average: 2, par: 5, assisted: false, spread: [1, 0, 1, 0, 0, 0, 0, 0]},
    {played: 1, assisted: true},
    {played: 1, rules: presets.short},
  ]);
});

test('of two endings of one game, the earlier counts', async () => {
  expect(await summary([daily('2026-03-01', ['give-up']), daily('2026-03-01')])).toMatchObject({
    played: 1,
    won: 0,
  });
});

test.each([
  ['runs across a month', [daily('2026-02-27'), daily('2026-02-28'), daily('2026-03-01')], 3],
  ['lasts while today is unplayed', [daily('2026-02-27'), daily('2026-02-28')], 2],
  ['ends with a missed day', [daily('2026-02-27')], 0],
  ['ends with a loss', [daily('2026-02-28'), daily('2026-03-01', ['give-up'])], 0],
  [
    'is not restored by playing an earlier date',
    [daily('2026-03-01'), daily('2026-02-28', ['7305'], '2026-03-01')],
    1,
  ],
])('the daily streak %s', async (_, matches, streak) => {
  expect((await summary(matches)).dailyStreak).toBe(streak);
});

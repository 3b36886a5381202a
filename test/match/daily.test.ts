import {expect, onTestFinished, test, vi} from 'vitest';
import {eventAsText} from '../../source/line/plain.js';
import {DataFolder} from '../../source/system/data-folder.js';
import {createServices} from '../../source/system/services.js';
import {draw, size} from '../support/app.js';
import {scratchFolder} from '../support/command.js';
import {createTestStore} from '../support/store.js';

function player() {
  const folder = scratchFolder();
  vi.useFakeTimers({toFake: ['Date']});
  onTestFinished(() => vi.useRealTimers());
  const open = (day, setup = {}) => {
    vi.setSystemTime(new Date(2026, 2, day, 12));
    return createTestStore(setup, {ports: createServices(new DataFolder(folder))});
  };
  async function play(day, {entry, date} = {}) {
    const session = open(day, {origin: 'daily', date});
    await session.send(entry ?? session.game().boards[0].secret, 'share');
    const [ending, shared] = ['end', 'share'].map((type) => eventAsText(session.last(type), session.state()));
    await session.press('escape');
    return {ending: ending.at(-1), shared: shared[0], screen: draw(session)};
  }
  return {open, play};
}

test('the ending and the share text give the streak, and say when the next daily comes', async () => {
  const {play} = player();
  expect((await play(1)).ending).toMatch(/^That starts a streak\. The next daily comes at midnight/);
  expect(await play(2)).toMatchObject({
    ending: expect.stringMatching(/^That is 2 days in a row\./),
    shared: '1A2B 1/8 · Daily · 2026-03-02 · streak 2',
    screen: expect.stringContaining('2 days in a row'),
  });
  expect(await play(3, {date: '2026-02-20'})).toMatchObject({
    ending: expect.stringMatching(/^Today's daily is still to play/),
    shared: '1A2B 1/8 · Daily · 2026-02-20',
  });
  expect((await play(3, {entry: 'give up'})).ending).toMatch(/^The next daily comes at midnight/);
});

test("the first screen and the menu remind only someone whose streak needs today's", async () => {
  const {open, play} = player();
  await play(1);
  await play(2);
  const reminded = [2, 3, 4].map((day) => /keep your streak going/.test(draw(open(day))));
  expect(reminded).toEqual([false, true, false]);
  expect(open(3, {origin: 'daily'}).last('daily-due')).toBeUndefined();
  for (const [day, status] of [
    [2, "Today's daily is done. Streak: 2 days."],
    [3, "Today's daily is still to play. Streak: 2 days."],
    [4, 'One classic game a day'],
  ]) {
    const session = open(day);
    await session.press('escape', 'down');
    expect(draw(session, size(120, 30))).toContain(status);
  }
});

test("the reminder takes the place of a newcomer's instructions", async () => {
  const {open, play} = player();
  await play(1);
  const screens = [1, 2].map((day) => draw(open(day)));
  expect(screens.map((screen) => [/keep your streak/.test(screen), /Type a guess/.test(screen)])).toEqual([
    [false, true],
    [true, false],
  ]);
});

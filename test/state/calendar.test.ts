import {afterEach, describe, expect, test, vi} from 'vitest';
import {mainBoard} from '../../source/engine/game.js';
import {onEveryNewDay} from '../../source/system/clock.js';
import {DataFolder} from '../../source/system/data-folder.js';
import {createServices} from '../../source/system/services.js';
import {draw} from '../support/app.js';
import {run, scratchFolder} from '../support/command.js';
import {createTestStore, typing} from '../support/store.js';

// The real clock code and the real folder, under a fake clock.

function travelTo(zone, time) {
  vi.stubEnv('TZ', zone);
  vi.useFakeTimers({toFake: ['Date']});
  vi.setSystemTime(new Date(time));
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function open(setup = {}, root = scratchFolder()) {
  const ports = createServices(new DataFolder(root));
  return createTestStore(setup, {ports});
}

const win = (session) => session.press(...typing(mainBoard(session.game()).secret));
const miss = (session) => session.press(...typing([...mainBoard(session.game()).secret].reverse().join('')));

describe.each(['Pacific/Pago_Pago', 'Europe/London', 'Asia/Taipei', 'Pacific/Kiritimati'])(
  'in %s',
  (zone) => {
    test("past midnight the menu gives the new day's daily, even if it was open", async () => {
      travelTo(zone, '2026-03-29T23:59');
      const session = open({origin: 'daily'});
      await win(session);
      await session.press('escape');
      expect(draw(session)).toContain("Today's daily is done.");
      vi.setSystemTime(new Date('2026-03-30T00:01'));
      session.store.dispatch({type: 'wake'});
      expect(draw(session)).toMatch(/new today.*2026-03-30.*still to play/s);
      vi.setSystemTime(new Date('2026-03-31T00:01'));
      await session.press('enter');
      expect(session.state().match.date).toBe('2026-03-31');
    });

    test("yesterday's begun daily is one arrow away, and still counts", async () => {
      travelTo(zone, '2026-03-29T23:59');
      const session = open({origin: 'daily'});
      await miss(session);
      vi.setSystemTime(new Date('2026-03-30T00:01'));
      await session.press('escape', 'right', 'enter', 'escape', 'right', 'left');
      expect(draw(session)).toMatch(/‹03-29› +in progress/);
      await session.press('enter');
      await win(session);
      expect(draw(session)).toMatch(/That starts a streak\..*still.*to.*play/s);
    });

    test('a day that is played late has a mark of its own', async () => {
      travelTo(zone, '2026-03-30T12:00');
      const session = open({origin: 'daily'});
      await win(session);
      await session.press('escape', 'left', 'left', 'enter');
      expect(session.state().match.date).toBe('2026-03-28');
      await win(session);
      await session.press('escape');
      expect(draw(session)).toMatch(/☆ +· +★.*Streak: 1 day.*won late/s);
    });

    test('a date is allowed from the moment that it begins anywhere, and counts for its streak', async () => {
      const root = scratchFolder();
      travelTo(zone, '2026-03-29T09:59:00Z');
      const session = open({}, root);
      await session.paste('1A2B 4/8\n1a2b daily 2026-03-30\n');
      expect(draw(session)).toContain('2026-03-30 has not begun anywhere');
      vi.setSystemTime(new Date('2026-03-29T10:00:00Z'));
      await session.paste('1A2B 4/8\n1a2b daily 2026-03-30\n');
      await session.press('y');
      await win(session);
      vi.setSystemTime(new Date('2026-03-30T12:00'));
      expect(createServices(new DataFolder(root)).daily()).toMatchObject({streak: 1, isDue: false});
    });
  },
);

test('the command allows the same dates', async () => {
  travelTo('UTC', '2026-03-29T10:00:00Z');
  const statusOf = async (date) => (await run(['daily', date], '', {TZ: 'America/Lima'})).status;
  expect([await statusOf('2026-03-30'), await statusOf('2026-03-31')]).toEqual([0, 2]);
});

test('a game that is left open is woken at each midnight', () => {
  vi.stubEnv('TZ', 'Europe/London');
  vi.useFakeTimers({now: new Date('2026-03-28T23:00')});
  const days = [];
  onEveryNewDay(() => days.push(new Date().toLocaleString('sv')));
  vi.advanceTimersByTime(25 * 60 * 60 * 1000);
  expect(days).toEqual(['2026-03-29 00:00:00', '2026-03-30 00:00:00']);
});

test('and within seconds of a sleep that lasted past midnight', () => {
  vi.useFakeTimers({now: new Date('2026-03-28T12:00')});
  const task = vi.fn();
  onEveryNewDay(task);
  vi.setSystemTime(new Date('2026-03-29T08:00'));
  vi.advanceTimersByTime(5000);
  expect(task).toHaveBeenCalledOnce();
});

test('an ending does not advertise the daily, and a reopened one starts no streak', async () => {
  const root = scratchFolder();
  const session = open({}, root);
  await win(session);
  expect(draw(session)).not.toContain('daily');
  await session.press('escape', 'down', 'enter');
  await win(session);
  await session.press('y');
  await win(session);
  expect(draw(session)).not.toContain('daily');
  const again = draw(open({origin: 'daily'}, root));
  expect([again.includes('starts a streak'), again.includes('Streak: 1 day')]).toEqual([false, true]);
});

describe.each(['paste', 'read'])("a friend's message as a %s", (how) => {
  test.each([
    ['1A2B 2/8\n0A1B 🟨⬜⬜⬜\n4A0B 🟩🟩🟩🟩\n1a2b play EARD9XH57\n', []],
    ['Try EARD9XH57.', ['escape']],
    ['EARD9XH57.', []],
    ['ＥＡＲＤ９ＸＨ５７。', []],
    ['快来：1a2b play eard9xh57。', ['escape', 'down']],
  ])('%j offers its game, and y keeps the present one', async (text, keys) => {
    const root = scratchFolder();
    const session = open({}, root);
    await miss(session);
    const {game} = session.state().match;
    await session.press(...keys);
    await session[how](text);
    expect(draw(session)).toMatch(/Play your friend's challenge\? This game is kept\./);
    await session.press('y');
    expect(session.game()).toMatchObject({boards: [{secret: '7305'}], moves: []});
    expect(open({}, root).game()).toEqual(game);
  });
});

test("a duel's share text says who won, and --ascii has no squares", async () => {
  const {stdout} = await run(
    ['duel', '--secret', '7305', '--level', 'perfect', '--ascii'],
    '9876\n7350\n7305\nshare\n',
  );
  expect(stdout).toContain('I beat the computer.\n2A2B **oo\n4A0B ****\n');
});

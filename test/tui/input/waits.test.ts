import {expect, onTestFinished, test, vi} from 'vitest';
import {seeded} from '../../../scripts/seeded.js';
import {respond} from '../../../source/requests/respond.js';
import {contextOf, isWaiting} from '../../../source/state/context.js';
import {mountApp} from '../../support/app.js';
import {lock} from '../../support/scenes.js';
import {createTestStore} from '../../support/store.js';

/** A store whose solver answers only when it is told to. */
function withSlowSolver(setup) {
  const answers = [];
  const askSolver = (request) =>
    new Promise((resolve) => answers.push(() => resolve(respond(request, seeded(1)))));
  const session = createTestStore(setup, {ports: {askSolver}});
  const app = mountApp(session);
  onTestFinished(app.unmount);
  return {session, app, answer: () => answers.at(-1)(), context: () => contextOf(session.state())};
}

const unset = {mode: 'puzzle', difficulty: 'easy'};

test.each([unset, {mode: 'reverse'}])(
  'while %o waits from its first frame, help, Esc and quitting act at once',
  async (setup) => {
    const {session, app, context} = withSlowSolver(setup);
    const seen = [];
    for (const key of ['?', 'escape', 'escape']) {
      await app.press(key);
      seen.push(context());
    }
    expect(seen).toEqual(['help', expect.stringMatching(/solving|scoring/), 'menu']);
    await app.press('q');
    expect([session.hasQuit, session.saved]).toEqual([true, []]);
  },
);

test('Esc calls off a new puzzle, and help stays open when one arrives', async () => {
  const {session, app, answer, context} = withSlowSolver(lock);
  await app.press('n', 'escape');
  answer();
  await app.press('escape');
  expect([session.game().given, isWaiting(session.state())]).toEqual([lock.given, false]);

  await app.press('n', '?');
  answer();
  await session.settled();
  expect(session.game().given).not.toEqual(lock.given);
  expect(context()).toBe('help');
});

test('help overtakes keys that have waited a while, and they are not lost', async () => {
  vi.useFakeTimers({toFake: ['performance']});
  onTestFinished(() => void vi.useRealTimers());
  const {session, app, answer, context} = withSlowSolver(unset);
  const typed = app.press('1', '2');
  vi.advanceTimersByTime(300);
  await app.press('?');
  expect(context()).toBe('help');
  answer();
  await session.settled();
  await app.press('escape');
  await typed;
  expect([context(), session.state().ui.box.text]).toEqual(['solving', '12']);
});

test('a long wait counts its seconds', async () => {
  vi.useFakeTimers({toFake: ['setInterval', 'clearInterval']});
  onTestFinished(() => void vi.useRealTimers());
  const {app} = withSlowSolver(unset);
  await vi.waitUntil(() => app.screen().includes('Setting a puzzle...'), {timeout: 20_000, interval: 1});
  vi.advanceTimersByTime(2000);
  await vi.waitUntil(() => /Setting a puzzle\.\.\. \d+ s/.test(app.screen()), {timeout: 20_000, interval: 1});
  expect(app.screen()).not.toContain('Just one number fits');
});

test('a wait shows nothing at first, then its text, and then its seconds', async () => {
  vi.useFakeTimers({toFake: ['setTimeout', 'setInterval', 'clearTimeout', 'clearInterval']});
  onTestFinished(() => void vi.useRealTimers());
  const {app} = withSlowSolver();
  await app.press('h');
  const seen = [];
  for (const time of [100, 100, 1000, 1000]) {
    vi.advanceTimersByTime(time);
    for (let turns = 0; turns < 3; turns++) await new Promise(setImmediate);
    seen.push(/Thinking\.\.\.( \d+ s)?/.exec(app.screen())?.[0]);
  }
  expect(seen).toEqual([undefined, 'Thinking...', 'Thinking... 1 s', 'Thinking... 2 s']);
});

test.each([
  ['from the help that was opened over it', lock, ['n', '?', 'escape']],
  ['when there is no other game to stay with', unset, ['escape']],
])('Esc does not call off a new puzzle %s', async (_, setup, keys) => {
  const {session, app} = withSlowSolver(setup);
  await app.press(...keys);
  expect(session.state().pendingRequest.waiting).toBe('puzzle');
});

test('Esc calls off nothing but a new game', async () => {
  const {session, app} = withSlowSolver();
  await app.press('h', 'escape');
  expect(session.state().pendingRequest.waiting).toBe('advice');
});

test('a menu that is opened while the first puzzle is set stays open', async () => {
  const {session, app, answer, context} = withSlowSolver(unset);
  await app.press('escape');
  answer();
  await session.settled();
  expect([session.game().given.length > 0, context()]).toEqual([true, 'menu']);
});

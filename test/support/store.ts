import {seeded} from '../../scripts/seeded.js';
import {drawSecret} from '../../source/engine/code.js';
import {due} from '../../source/engine/game.js';
import {applyMoves} from '../../source/engine/move.js';
import {actionForLine} from '../../source/line/parse.js';
import {dailyOf, weekOf} from '../../source/match/daily.js';
import {classicSetup, newMatch} from '../../source/match/match.js';
import {defaultSettings} from '../../source/match/settings.js';
import {summarize} from '../../source/match/statistics.js';
import {respond} from '../../source/requests/respond.js';
import {isWaiting} from '../../source/state/context.js';
import {createStore, until} from '../../source/state/store.js';
import {DataFolder} from '../../source/system/data-folder.js';
import {createServices} from '../../source/system/services.js';
import {KeyGatherer} from '../../source/tui/input/key-gatherer.js';
import {KeyDecoder} from '../../source/tui/terminal/key-decoder.js';
import {scratchFolder} from './command.js';
import {keyboardFor} from './keyboard.js';

export const today = '2026-03-14';

export function matchOf(setup = {}, deal = {}) {
  const defaults = {
    id: 'id',
    secret: setup.secret ?? '7305',
    startedAt: `${today}T12:00:00.000Z`,
    startedOn: today,
  };
  return newMatch({...classicSetup, ...setup}, {...defaults, ...deal});
}

/** The real store, reducer and solver, with the outside world in memory. */
export function createTestStore(setup = {}, {settings = {}, ports = {}} = {}) {
  const random = seeded(7);
  const session = {events: [], saved: [], remembered: [], hasQuit: false};
  const endingOn = (date) => session.saved.find((match) => match.date === date && !due(match.game));
  const store = createStore(
    {...classicSetup, ...setup},
    {...defaultSettings, motion: false, ...settings},
    {
      open: (setup) => ({
        match: matchOf(
          {...setup, date: setup.origin === 'daily' ? today : undefined},
          {id: `id-${random(1e9)}`, secret: setup.secret ?? drawSecret(setup.rules, random)},
        ),
        resumed: false,
        isNewcomer: true,
      }),
      isDailyDue: () => false,
      calendar: () => ({today, latest: today}),
      save: (match) => session.saved.push(match),
      remember: (change) => session.remembered.push(change),
      count: () =>
        summarize(
          session.saved.filter(({game}) => !due(game)),
          today,
          async () => null,
        ),
      grade: createServices().grade,
      daily: () => dailyOf(today, endingOn),
      week: (day) => weekOf(day, today, endingOn),
      unfinished: () => [],
      close: () => undefined,
      draw: (rules) => drawSecret(rules, random),
      takeWarnings: () => [],
      askSolver: async (question) => (question.type === 'prepare' ? undefined : respond(question, random)),
      announce: (event) => session.events.push(event),
      quit: () => {
        session.hasQuit = true;
      },
      ...ports,
    },
  );
  const settled = () => until(store, (state) => !isWaiting(state));
  async function act(action) {
    session.keyboard ??= keyboardFor(store);
    await settled();
    await action(session.keyboard);
    await settled();
  }

  return Object.assign(session, {
    store,
    settled,
    state: () => store.getState(),
    game: () => store.getState().match.game,
    last: (type) => session.events.findLast((event) => event.type === type),
    async send(...lines) {
      for (const line of lines) {
        await settled();
        const action = actionForLine(store.getState(), line);
        if (action) store.dispatch(action);
      }
      await settled();
    },
    /** Keys by name, each once the last has had its answer. */
    async press(...names) {
      for (const name of names) await act((keys) => keys.push([{name}]));
    },
    /** Reads from the terminal, with no pause between them. */
    read: (...texts) =>
      act(async (keys) => {
        const gatherer = new KeyGatherer(keys);
        for (const text of texts) await gatherer.read(new KeyDecoder().feed(text));
        await gatherer.flush();
      }),
    paste: (text) => session.read(`\x1b[200~${text}\x1b[201~`),
  });
}

/** The keys that type and submit each entry. */
export function typing(...entries) {
  return entries.flatMap((entry) => [...entry.toLowerCase(), 'enter']);
}

/** A game after these moves. A number is a guess, a score an answer, and a word the move of that type. */
export function gameAfter(config, entries) {
  const moves = entries.map((entry) => {
    if (typeof entry !== 'string') return entry;
    if (/^\d+$/.test(entry)) return {type: 'guess', guess: entry};
    return /\d/.test(entry) ? {type: 'answer', score: entry} : {type: entry};
  });
  return applyMoves(matchOf(config).game, moves);
}

/** The same on a real folder, with the real calendar. */
export function withDisk(setup, root = scratchFolder()) {
  const {draw: _, ...services} = createServices(new DataFolder(root));
  return createTestStore(setup, {ports: services});
}

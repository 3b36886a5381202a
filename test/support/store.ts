import {seeded} from '../../scripts/seeded.js';
import {drawSecret} from '../../source/engine/code.js';
import {actionForLine} from '../../source/line/parse.js';
import {classicSetup, newMatch} from '../../source/match/match.js';
import {defaultSettings} from '../../source/match/settings.js';
import {summarize} from '../../source/match/statistics.js';
import {respond} from '../../source/solver/requests.js';
import {createStore, until} from '../../source/state/store.js';
import {route} from '../../source/tui/input/routing.js';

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
  const store = createStore(
    {...classicSetup, ...setup},
    {...defaultSettings, ...settings},
    {
      open: (setup) => ({
        match: matchOf(
          {...setup, date: setup.origin === 'daily' ? today : undefined},
          {id: `id-${random(1e9)}`, secret: setup.secret ?? drawSecret(setup.rules, random)},
        ),
        resumed: false,
      }),
      save: (match) => session.saved.push(match),
      remember: (change) => session.remembered.push(change),
      count: async () => summarize([], today, () => undefined),
      draw: (rules) => drawSecret(rules, random),
      takeWarnings: () => [],
      askSolver: async (question) => respond(question, random),
      announce: (event) => session.events.push(event),
      quit: () => {
        session.hasQuit = true;
      },
      ...ports,
    },
  );
  const settled = () => until(store, ({pendingRequest}) => !pendingRequest.waiting);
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
    /** Keys, by name, with the input box's part played here. */
    async press(...names) {
      for (const name of names) {
        await settled();
        const {action, toBox} = route(store.getState(), {name});
        const {text, behindCaret} = store.getState().box;
        const [before, after] = [
          text.slice(0, text.length - behindCaret),
          text.slice(text.length - behindCaret),
        ];
        if (action) store.dispatch(action);
        else if (toBox === 'enter') store.dispatch({type: 'command', name: 'submit', input: text});
        else if (toBox)
          store.dispatch({
            type: 'typed',
            text: (toBox === 'backspace' ? before.slice(0, -1) : before + toBox) + after,
          });
      }
      await settled();
    },
  });
}

/** The keys that type and submit each entry. */
export function typing(...entries) {
  return entries.flatMap((entry) => [...entry.toLowerCase(), 'enter']);
}

import {seeded} from '../../scripts/seeded.js';
import {drawSecret} from '../../source/engine/code.js';
import {answer} from '../../source/solver/questions.js';
import {route} from '../../source/state/keys.js';
import {actionForLine} from '../../source/state/lines.js';
import {classicSetup, newMatch} from '../../source/state/match.js';
import {defaultSettings} from '../../source/state/settings.js';
import {summarize} from '../../source/state/statistics.js';
import {createStore, until} from '../../source/state/store.js';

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
export function sitDown(setup = {}, {settings = {}, ports = {}} = {}) {
  const random = seeded(7);
  const table = {events: [], saved: [], remembered: [], hasQuit: false};
  const store = createStore(
    {...classicSetup, ...setup},
    {...defaultSettings, ...settings},
    {
      open: (asked) => ({
        match: matchOf(
          {...asked, date: asked.origin === 'daily' ? today : undefined},
          {id: `id-${random(1e9)}`, secret: asked.secret ?? drawSecret(asked.rules, random)},
        ),
        resumed: false,
      }),
      save: (match) => table.saved.push(match),
      remember: (change) => table.remembered.push(change),
      count: async () => summarize([], today, () => undefined),
      draw: (rules) => drawSecret(rules, random),
      takeTroubles: () => [],
      think: async (question) => answer(question, random),
      announce: (event) => table.events.push(event),
      quit: () => {
        table.hasQuit = true;
      },
      ...ports,
    },
  );
  const settled = () => until(store, ({asked}) => !asked.waiting);
  return Object.assign(table, {
    store,
    settled,
    state: () => store.getState(),
    game: () => store.getState().match.game,
    last: (type) => table.events.findLast((event) => event.type === type),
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

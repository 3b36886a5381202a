import {drawSecret} from '../engine/code.js';
import {type Match, newMatch, type Setup} from '../match/match.js';
import {summarize} from '../match/statistics.js';
import type {Warning} from '../state/events.js';
import type {Services} from '../state/store.js';
import {localDay} from './clock.js';
import type {DataFolder} from './data-folder.js';
import {dailySecret, random, randomId} from './random.js';
import {Saves, writeSettings} from './saves.js';

/** The real clock and chance. Without a folder, nothing is read or saved. */
export function createServices(folder?: DataFolder, warnings: Warning[] = []): Services {
  const saves = folder && new Saves(folder);
  return {
    open(setup, resume) {
      const match = deal(setup);
      saves?.begin(match);
      const saved = resume && !setup.practice ? saves?.resume(match) : undefined;
      const isReplay = saves?.isReplay(match) || undefined;
      return {
        match: {...(saved ?? match), isReplay},
        resumed: saved !== undefined,
        strictIgnored: setup.strict && saved?.game.strict === false,
      };
    },
    save: (match) => saves?.save(match),
    remember: (settings) => folder && writeSettings(folder, settings),
    count: async (askSolver) =>
      summarize((await saves?.finished()) ?? [], localDay(), async (rules) => {
        const reply = await askSolver({type: 'par', rules});
        return reply.type === 'par' ? reply.par : undefined;
      }),
    draw: (rules) => drawSecret(rules, random),
    takeWarnings: () => [...warnings.splice(0), ...(folder?.takeWarnings() ?? [])],
  };
}

function deal(setup: Setup): Match {
  const now = new Date();
  const startedOn = localDay(now);
  const date = setup.origin === 'daily' ? (setup.date ?? startedOn) : undefined;
  const secret = date ? dailySecret(date) : (setup.secret ?? drawSecret(setup.rules, random));
  return newMatch({...setup, date}, {id: randomId(), secret, startedAt: now.toJSON(), startedOn});
}

import type {Cost} from '../coach/review.js';
import {drawSecret} from '../engine/code.js';
import {mainBoard} from '../engine/game.js';
import type {Day} from '../match/calendar.js';
import {dailyOf, isStreakAtStake, weekOf} from '../match/daily.js';
import {classicSetup, type Match, newMatch, type Setup} from '../match/match.js';
import {summarize} from '../match/statistics.js';
import type {Warning} from '../state/events.js';
import type {Services} from '../state/store.js';
import {calendarNow, localDay} from './clock.js';
import type {DataFolder} from './data-folder.js';
import {dailySecret, random, randomId} from './random.js';
import {Saves, settingsFile, writeSettings} from './saves.js';
import {Cache} from './solver/cache.js';

/** The real clock and chance. Without a folder, nothing is read or saved. */
export function createServices(folder?: DataFolder, warnings: Warning[] = []): Services {
  const saves = folder && new Saves(folder);
  const cache = new Cache(folder);
  const dailyOn = (date: Day): Match => deal({...classicSetup, origin: 'daily', date});
  const endingOn = (date: Day): Match | undefined => saves?.firstEnding(dailyOn(date));
  return {
    calendar: calendarNow,
    daily: () =>
      saves && {...dailyOf(localDay(), endingOn), isBegun: saves.unfinished(dailyOn(localDay())).length > 0},
    week: (day) => weekOf(day, localDay(), endingOn),
    unfinished: () => saves?.unfinished() ?? [],
    close() {
      if (!folder) return undefined;
      saves?.leave();
      const {paths, ...failure} = folder.flush();
      const what = paths.some((path) => path !== settingsFile) ? 'game' : 'settings';
      return paths.length > 0 ? {what, ...failure} : undefined;
    },
    open(setup, isNewWindow = false) {
      const match = deal(setup);
      saves?.begin(match);
      const saved = setup.practice ? undefined : saves?.resume(match, isNewWindow);
      const isReplay = saves?.isReplay(match) || undefined;
      return {
        match: {...(saved ?? match), isReplay},
        resumed: saved !== undefined,
        isNewcomer: !saves?.hasExperience(),
        strictIgnored: setup.strict && saved?.game.strict === false,
      };
    },
    isDailyDue: ({practice, date}) =>
      !practice && date !== localDay() && isStreakAtStake(dailyOf(localDay(), endingOn, 1)),
    save: (match) => saves?.save(match),
    remember: (settings) => folder && writeSettings(folder, settings),
    async count(askSolver) {
      const statistics = await summarize((await saves?.finished()) ?? [], localDay(), (rules) =>
        cache.ask(askSolver, {type: 'par', rules}),
      );
      cache.save();
      return statistics;
    },
    async grade(matches, askSolver) {
      const costs: Record<string, Cost> = {};
      // One at a time, so that a hint never queues behind them all.
      for (const {id, game} of matches)
        costs[id] = await cache.ask(askSolver, {
          type: 'cost',
          rules: game.rules,
          strict: game.strict,
          clues: mainBoard(game).clues,
        });
      cache.save();
      return costs;
    },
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

import type {Calendar, Day} from '../match/calendar.js';

/** The date on the player's own calendar. */
export function localDay(now = new Date()): Day {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toJSON().slice(0, 10);
}

/** The first islands to see a day are this many hours ahead of UTC. */
const earliestZone = 14;

export function calendarNow(now = new Date()): Calendar {
  return {
    today: localDay(now),
    latest: new Date(now.getTime() + earliestZone * 60 * 60 * 1000).toJSON().slice(0, 10),
  };
}

/** In milliseconds. A timer stands still while the computer sleeps, so one that is set for midnight would be late. */
const glanceInterval = 2000;

export function onEveryNewDay(task: () => void): void {
  let day = localDay();
  setInterval(() => {
    if (day === localDay()) return;
    day = localDay();
    task();
  }, glanceInterval).unref();
}

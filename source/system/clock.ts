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

export function atEveryMidnight(task: () => void): void {
  const now = new Date();
  const wait = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
  setTimeout(() => {
    task();
    atEveryMidnight(task);
  }, wait).unref();
}

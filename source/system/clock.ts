import type {Day} from '../match/calendar.js';

/** The date on the player's own calendar. */
export function localDay(now = new Date()): Day {
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toJSON().slice(0, 10);
}

import type {Messages} from '../i18n/en/index.js';
import type {Daily} from '../match/daily.js';
import type {State} from '../state/state.js';
import {sentences} from './format.js';

/** The streak, if this game is its latest day. */
export function streakOf({match, fetched: {daily}}: State): number {
  return daily && daily.lastDay === match.date ? daily.streak : 0;
}

/** For an ending: a daily's streak, and whether today's is still to be played, if a daily or a streak makes that matter. */
export function dailyNews(state: State, t: Messages): string {
  const [{match}, {daily}, {wasOver}] = [state, state.fetched, state.visit];
  if (!daily || match.practice || (match.origin !== 'daily' && daily.streak === 0)) return '';
  const streak = streakOf(state);
  return sentences(
    t,
    streak > 0 && (wasOver ? t.daily.kept : t.daily.streak)(streak),
    daily.isDue ? dueText(daily, t) : match.date === state.calendar.today && t.daily.next,
  );
}

/** For the menu. */
export function dailyStatus(daily: Daily, t: Messages): string {
  return sentences(
    t,
    daily.isDue ? dueText(daily, t) : t.daily.done,
    daily.streak > 0 && t.daily.kept(daily.streak),
  );
}

function dueText({isBegun}: Daily, t: Messages): string {
  return isBegun ? t.daily.begun : t.daily.due;
}

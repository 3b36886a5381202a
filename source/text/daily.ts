import type {Messages} from '../i18n/en/index.js';
import type {Daily} from '../match/daily.js';
import type {State} from '../state/state.js';
import {sentences} from './format.js';

/** The streak, if this game is its latest day. */
export function streakOf({match, daily}: State): number {
  return daily && daily.lastDay === match.date ? daily.streak : 0;
}

/** For the ending of a daily. */
export function dailyNews(state: State, t: Messages): string {
  if (!state.match.date || !state.daily) return '';
  const streak = streakOf(state);
  return sentences(t, streak > 0 && t.daily.streak(streak), state.daily.isDue ? t.daily.due : t.daily.next);
}

/** For the menu. Someone who has not begun is told what the daily is. */
export function dailyStatus(daily: Daily | undefined, t: Messages): string {
  if (!daily || (daily.isDue && daily.streak === 0)) return t.menu.aboutMode.daily;
  return sentences(
    t,
    daily.isDue ? t.daily.due : t.daily.done,
    daily.streak > 0 && t.daily.kept(daily.streak),
  );
}

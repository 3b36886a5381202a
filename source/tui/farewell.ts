import {due} from '../engine/game.js';
import {messagesFor} from '../i18n/index.js';
import {isSaved} from '../match/match.js';
import type {State} from '../state/state.js';
import {describeEnding} from '../text/ending.js';
import {sentences} from '../text/format.js';

/** What stays in the shell, under the command. An unfinished game keeps its secret. */
export function farewell(state: State, {shared, isSaving}: {shared: string; isSaving: boolean}): string {
  const t = messagesFor(state.settings);
  const {game} = state.match;
  const result = due(game) ? [] : describeEnding(game, t).details;
  const saved = due(game) && isSaving && isSaved(state.match) && t.saved;
  return [shared, sentences(t, ...result, saved, t.notices.goodbye)].filter(Boolean).join('\n\n');
}

import {due} from '../engine/game.js';
import {messagesFor} from '../i18n/index.js';
import {isSaved} from '../match/match.js';
import type {Unsaved} from '../state/events.js';
import type {State} from '../state/state.js';
import {resumeCommand} from '../text/commands.js';
import {describeEnding} from '../text/ending.js';
import {sentences} from '../text/format.js';
import {describeUnsaved} from '../text/problems.js';

/** What stays in the shell, under the command. An unfinished game keeps its secret. */
export function farewellText(
  {match, settings, savesNothing}: State,
  shared: string,
  unsaved?: Unsaved,
): string {
  const t = messagesFor(settings);
  const result = due(match.game) ? [] : describeEnding(match.game, t).details;
  const isKept = due(match.game) && isSaved(match) && !savesNothing && unsaved?.what !== 'game';
  const failure = unsaved
    ? describeUnsaved(unsaved, t)
    : savesNothing && isSaved(match) && t.warning['no-folder'];
  return [
    shared,
    failure,
    sentences(t, ...result, isKept && t.saved(resumeCommand(match)), t.notices.goodbye),
  ]
    .filter(Boolean)
    .join('\n\n');
}

import {due} from '../engine/game.js';
import {messagesFor} from '../i18n/index.js';
import {isSaved} from '../match/match.js';
import type {GameEvent} from '../state/events.js';
import type {State} from '../state/state.js';
import {describeEnding} from '../text/ending.js';
import {sentences} from '../text/format.js';

/** What stays in the shell, under the command. An unfinished game keeps its secret. */
export class Farewell {
  private shared = '';
  private isSaving = true;

  note(event: GameEvent, shared?: string): void {
    if (event.type === 'warning' && ['unwritable', 'no-folder'].includes(event.warning.kind))
      this.isSaving = false;
    this.shared = shared ?? this.shared;
  }

  text({match, settings}: State): string {
    const t = messagesFor(settings);
    const result = due(match.game) ? [] : describeEnding(match.game, t).details;
    const saved = due(match.game) && this.isSaving && isSaved(match) && t.saved;
    return [this.shared, sentences(t, ...result, saved, t.notices.goodbye)].filter(Boolean).join('\n\n');
  }
}

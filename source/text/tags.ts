import {isAssisted} from '../engine/game.js';
import {presets, type Rules} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import {levelIn, type Match} from '../match/match.js';

/** What sets this game apart from a plain one: `Daily`, `2026-12-25`, `assisted`. */
export function tagsOf({game, level, difficulty, origin, date, practice}: Match, t: Messages): string[] {
  return [
    origin === 'challenge' && t.tags.challenge,
    date && t.modes.daily,
    date,
    game.mode !== 'solo' && t.modes[game.mode],
    levelIn(game.mode, level) && t.levels[level],
    difficulty && t.levels[difficulty],
    (practice || origin === 'rows') && t.tags[practice?.kind === 'demo' ? 'demo' : 'practice'],
    game.strict && t.tags.strict,
    isAssisted(game) && t.tags.assisted,
  ].filter((tag) => typeof tag === 'string');
}

/** Those that differ from the classic game. */
export function unusualRules(rules: Rules, t: Messages): string[] {
  return t.rules(rules).filter((tag) => !t.rules(presets.classic).includes(tag));
}

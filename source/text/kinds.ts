import {presetOf, type Rules} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import type {GameKind} from '../match/statistics.js';
import {dotted} from './format.js';

// The names of kinds of game.

/** Nothing for the classic rules, a preset's name, or else the rules in full. */
function rulesName(rules: Rules, t: Messages): string[] {
  const preset = presetOf(rules);
  if (preset) return preset === 'classic' ? [] : [t.menu.presets[preset]];
  return [...t.rules(rules), t.turns(rules.turns)];
}

export function kindName(
  {mode, level, rules, strict, assisted}: GameKind,
  t: Messages,
  name = t.modes[mode],
): string {
  const tags = [level !== null && t.levels[level], strict && t.tags.strict, assisted && t.tags.assisted];
  return dotted([name, ...tags, ...rulesName(rules, t)], t);
}

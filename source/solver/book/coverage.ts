// Which rules have a book. Knowing that must not take loading it.

import {barsLeadingZero, digitsOf, type ForEachRule, presets, type Rules} from '../../engine/rules.js';

export const bookRules: Rules[] = [
  presets.classic,
  presets.mastermind,
  presets.short,
  {...presets.classic, digits: '1-9'},
  {...presets.classic, leadingZero: false},
  {...presets.short, leadingZero: false},
];

/** Neither the turns nor the names of the digits change a total. */
export function kindOf(rules: Rules, strict = false): string {
  const parts: ForEachRule<string> = {
    length: `${rules.length}`,
    digits: ` of ${digitsOf(rules).length}`,
    repeats: rules.repeats ? ' with repeats' : '',
    leadingZero: barsLeadingZero(rules) ? ' with no leading zero' : '',
    turns: '',
  };
  return Object.values(parts).join('') + (strict ? ', strict' : '');
}

/** Under these rules, every hint and every review is exact. */
export function hasBook(rules: Rules): boolean {
  return bookRules.some((each) => kindOf(each) === kindOf(rules));
}

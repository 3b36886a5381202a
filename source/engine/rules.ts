import {range} from './arrays.js';

export type Rules = Readonly<{
  length: number;
  /** The lowest and the highest digit, as in `1-6`. */
  digits: string;
  repeats: boolean;
  turns: number;
  /** If false, neither the secret nor a guess may start with 0. */
  leadingZero?: boolean;
}>;

/** One entry for each rule. Whatever is keyed by the rules lists them so, and stops compiling if one is added. */
export type ForEachRule<Value> = Readonly<Record<keyof Rules, Value>>;

export type PresetName = 'classic' | 'short' | 'long' | 'mastermind';

export const presets: Readonly<Record<PresetName, Rules>> = {
  classic: {length: 4, digits: '0-9', repeats: false, turns: 8},
  short: {length: 3, digits: '0-9', repeats: false, turns: 8},
  long: {length: 5, digits: '0-9', repeats: false, turns: 10},
  mastermind: {length: 4, digits: '1-6', repeats: true, turns: 10},
};

export const presetNames = Object.keys(presets) as PresetName[];

export const limits = {length: {min: 2, max: 6}, turns: {min: 1, max: 99}} as const;

export type RulesProblem = 'length' | 'turns' | 'digits' | 'too-few-digits';

export function findRulesProblem(rules: Rules): RulesProblem | undefined {
  for (const name of ['length', 'turns'] as const) {
    const value = rules[name];
    if (!Number.isInteger(value) || value < limits[name].min || value > limits[name].max) return name;
  }
  if (!/^\d-\d$/.test(rules.digits) || digitsOf(rules).length < 2) return 'digits';
  return !rules.repeats && digitsOf(rules).length < rules.length ? 'too-few-digits' : undefined;
}

export function digitsOf(rules: Rules): number[] {
  return range(Number(rules.digits[0]), Number(rules.digits[2]));
}

/** Whether the rule against a leading zero takes anything away. */
export function barsLeadingZero(rules: Rules): boolean {
  return rules.leadingZero === false && rules.digits[0] === '0';
}

export function countCodes(rules: Rules): number {
  const choices = digitsOf(rules).length;
  const first = barsLeadingZero(rules) ? choices - 1 : choices;
  return range(1, rules.length - 1).reduce(
    (count, used) => count * (rules.repeats ? choices : choices - used),
    first,
  );
}

/** Equal for equal rules, and safe in a file name. */
export function rulesKey({length, digits, repeats, turns, leadingZero}: Rules): string {
  const parts: ForEachRule<string> = {
    length: `${length}of`,
    digits,
    repeats: repeats ? 'r' : '',
    leadingZero: leadingZero === false ? 'z' : '',
    turns: `-${turns}`,
  };
  return Object.values(parts).join('');
}

export function presetOf(rules: Rules): PresetName | undefined {
  return presetNames.find((name) => rulesKey(presets[name]) === rulesKey(rules));
}

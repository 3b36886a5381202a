// The library is called from JavaScript too, so each argument is checked, and an error names it.

import type {Clue} from '../engine/clues.js';
import {parseCode} from '../engine/code.js';
import {parseScore} from '../engine/notation/score.js';
import {type ForEachRule, findRulesProblem, type Rules} from '../engine/rules.js';

export function invalid(name: string, value: unknown, expected: string): RangeError {
  return new RangeError(`Invalid ${name}: expected ${expected}, not ${show(value)}`);
}

function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  return typeof value === 'object' && value ? 'this object' : String(value);
}

export function checkedText(name: string, value: unknown): string {
  if (typeof value !== 'string') throw invalid(name, value, 'a string');
  return value;
}

/** One that is left out is off. */
export function checkedSwitch(name: string, value: unknown): boolean {
  const given = value ?? false;
  if (typeof given !== 'boolean') throw invalid(name, value, 'true or false');
  return given;
}

/** Rules of the right types, whatever their values. */
export function typedRules(rules: Rules): Rules {
  if (typeof rules !== 'object' || rules === null)
    throw invalid('rules', rules, 'an object such as presets.classic');
  return {
    length: rules.length,
    turns: rules.turns,
    digits: checkedText('rules.digits', rules.digits),
    repeats: checkedSwitch('rules.repeats', rules.repeats),
    leadingZero: checkedSwitch('rules.leadingZero', rules.leadingZero ?? true),
  } satisfies ForEachRule<unknown>;
}

export function checkedRules(given: Rules): Rules {
  const rules = typedRules(given);
  const problem = findRulesProblem(rules);
  if (problem) throw new RangeError(`Invalid rules: ${problem}`);
  return rules;
}

export function checkedClues(rules: Rules, clues: readonly Clue[]): Clue[] {
  if (!Array.isArray(clues)) throw invalid('clues', clues, 'an array');
  return Array.from(clues, (clue: Clue | undefined, index) => {
    const guess = parseCode(rules, checkedText(`clues[${index}].guess`, clue?.guess));
    if (!guess.ok) throw new RangeError(`Invalid guess ${clue?.guess}: ${guess.problem.reason}`);
    const score = parseScore(rules, checkedText(`clues[${index}].score`, clue?.score));
    if (!score.ok) throw new RangeError(`Invalid score ${clue?.score}: ${score.problem.reason}`);
    return {guess: guess.value, score: score.value};
  });
}

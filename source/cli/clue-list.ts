// The clues that `solve` and `review` are given, as arguments or on standard input.

import {fstatSync} from 'node:fs';
import type {Clue} from '../engine/clues.js';
import {usualTurns} from '../engine/modes.js';
import {checkClues, findClues, type ListProblem, tidyArgument} from '../engine/parse-clues.js';
import {limits, presets, type Rules} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import {readAll} from '../line/reader.js';
import {describeProblem} from '../text/describe.js';
import {clueRows, sanitize, sentences} from '../text/format.js';
import {type Invocation, UsageError} from './context.js';
import {rulesOf} from './game-options.js';

const mostBytes = 1_000_000;

export async function readClues(invocation: Invocation): Promise<{rules: Rules; clues: Clue[]}> {
  const {operands, t} = invocation;
  const isPiped = operands.join() === '-';
  const text = isPiped ? await readAll(mostBytes) : operands.map(tidyArgument).join(' ');
  if (text === undefined || text.length > mostBytes) throw new UsageError(t.clues.tooLarge);

  function refusal(problem: ListProblem, rules: Rules): UsageError {
    const what = sanitize(problem.text, 40);
    const place = isPiped || text?.includes('\n') ? t.clues.line(problem.line, what) : what;
    return new UsageError(t.usageError.about(place, describeListProblem(problem, rules, t)));
  }

  const written = findClues(text);
  if (!written.ok) throw refusal(written.problem, presets.classic);
  const length = Math.min(written.value.at(0)?.guess.length ?? presets.classic.length, limits.length.max);
  const rules = rulesOf(invocation, {length, turns: usualTurns('assist')});
  const clues = checkClues(rules, written.value);
  if (!clues.ok) throw refusal(clues.problem, rules);
  return {rules, clues: clues.value};
}

function describeListProblem(problem: ListProblem, rules: Rules, t: Messages): string {
  switch (problem.reason) {
    case 'not-a-clue':
    case 'ambiguous-pair':
    case 'ambiguous-b':
      return t.clues[problem.reason];
    case 'too-many-clues':
      return t.clues.tooLarge;
    case 'repeated-digit':
      return sentences(t, describeProblem(problem, rules, t), t.clues.tryRepeats);
    case 'out-of-range':
      return sentences(t, describeProblem(problem, rules, t), t.clues.tryDigits);
    default:
      return describeProblem(problem, rules, t);
  }
}

/** The clues as they were understood. */
export function clueLines(clues: readonly Clue[], t: Messages): string[] {
  return clues.length > 0 ? [...clueRows(clues), ''] : [t.clues.none];
}

/** Standard input is read only for `-`, since a script may leave it open. Someone who forgot that is told. */
export function mentionUnreadInput({name, operands, flags, t}: Invocation): void {
  if (operands.length > 0 || flags.json || flags.prove) return;
  const input = fstatSync(0);
  if (input.isFIFO() || input.isFile() || input.isSocket()) process.stderr.write(`${t.clues.unread(name)}\n`);
}

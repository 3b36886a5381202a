// The clues that `solve`, `review` and `puzzle` are given, as arguments or on standard input.

import {fstatSync} from 'node:fs';
import type {Clue} from '../engine/clues.js';
import {usualTurns} from '../engine/modes.js';
import {
  checkClues,
  findClues,
  type ListProblem,
  tidyArgument,
  usualLength,
} from '../engine/notation/clue-list.js';
import {limits, presets, type Rules} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import {readAll} from '../line/reader.js';
import {clueRows, sanitize, sentences} from '../text/format.js';
import {describeProblem} from '../text/problems.js';
import {rulesOf} from './game-options.js';
import {type Invocation, UsageError} from './invocation.js';

const mostBytes = 1_000_000;

export type ClueList = Readonly<{rules: Rules; clues: Clue[]; header?: number}>;

export async function readClues(invocation: Invocation, turns = usualTurns('assist')): Promise<ClueList> {
  const {operands, t} = invocation;
  const isPiped = operands.join() === '-';
  const text = isPiped ? await readAll(invocation.io, mostBytes) : operands.map(tidyArgument).join(' ');
  if (text === undefined || text.length > mostBytes) throw new UsageError(t.clues['too-many-clues']);

  function refusal(problem: ListProblem, rules: Rules): UsageError {
    const what = sanitize(problem.text, 40);
    const place = isPiped || text?.includes('\n') ? t.clues.line(problem.line, what) : what;
    return new UsageError(t.usageError.about(place, describeListProblem(problem, rules, t)));
  }

  const written = findClues(text);
  if (!written.ok) throw refusal(written.problem, presets.classic);
  const length = Math.min(usualLength(written.value.clues) ?? presets.classic.length, limits.length.max);
  const rules = rulesOf(invocation, {length, turns});
  const clues = checkClues(rules, written.value.clues);
  if (!clues.ok) throw refusal(clues.problem, rules);
  return {rules, clues: clues.value, header: written.value.header};
}

function describeListProblem(problem: ListProblem, rules: Rules, t: Messages): string {
  switch (problem.reason) {
    case 'not-a-score':
      return t.clues['not-a-clue'];
    case 'not-a-clue':
    case 'ambiguous-pair':
    case 'ambiguous-b':
    case 'ambiguous-number':
    case 'unknown-columns':
    case 'too-many-clues':
      return t.clues[problem.reason];
    default:
      return sentences(
        t,
        describeProblem(problem, rules, t),
        problem.reason === 'repeated-digit' && t.clues.tryRepeats,
        problem.reason === 'out-of-range' && t.clues.tryDigits,
        problem.reason === 'wrong-length' && problem.length < rules.length && t.clues.lostZero,
      );
  }
}

/** The list as it was understood. */
export function clueLines({clues, header}: ClueList, t: Messages): string[] {
  if (clues.length === 0) return [t.clues.none];
  return [...(header ? [t.clues.header(header)] : []), ...clueRows(clues), ''];
}

/** Standard input is read only for `-`, since a script may leave it open. Someone who forgot that is told. */
export function mentionUnreadInput({name, operands, flags, t, io}: Invocation): void {
  if (operands.length > 0 || flags.json || flags.prove) return;
  const input = fstatSync(io.stdin.fd);
  if (input.isFIFO() || input.isFile() || input.isSocket()) io.stderr.write(`${t.clues.unread(name)}\n`);
}

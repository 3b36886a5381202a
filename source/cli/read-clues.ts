// The clues that `solve`, `review` and `puzzle` are given, as arguments or on standard input.

import {fstatSync} from 'node:fs';
import type {Clue} from '../engine/clues.js';
import {usualTurns} from '../engine/modes.js';
import {limits, presets, type Rules} from '../engine/rules.js';
import type {Messages} from '../i18n/en/index.js';
import {readAll} from '../line/reader.js';
import {
  checkClues,
  findClues,
  fitsAsRightAndPlaced,
  type ListProblem,
  linesIn,
  mostProblems,
  tidyArgument,
  usualLength,
  type WrittenClue,
} from '../lists/clue-list.js';
import {clueRows, sanitize, sentences} from '../text/format.js';
import {describeProblem} from '../text/problems.js';
import {rulesOf} from './game-options.js';
import {type Invocation, UsageError} from './invocation.js';

const mostBytes = 1_000_000;

export type ClueList = Readonly<{rules: Rules; clues: Clue[]; written: WrittenClue[]; skipped?: number}>;

export async function readClues(invocation: Invocation, turns = usualTurns('assist')): Promise<ClueList> {
  const {operands, t} = invocation;
  const isPiped = operands.join() === '-';
  const text = isPiped ? await readAll(invocation.io, mostBytes) : operands.map(tidyArgument).join(' ');
  if (text === undefined || text.length > mostBytes) throw new UsageError(t.clues['too-many-clues']);

  const found = findClues(text);
  const written = found.ok ? found.value.clues : found.problem.read;
  const length = Math.min(usualLength(written) ?? presets.classic.length, limits.length.max);
  const rules = rulesOf(invocation, {length, turns});
  const clues = checkClues(rules, written);
  if (found.ok && clues.ok) return {rules, clues: clues.value, written, skipped: found.value.skipped};

  // Bytes that are not UTF-8 have become this character, and a refusal that quoted them would be no help.
  if (text.includes('\ufffd')) throw new UsageError(t.clues.notUtf8);
  const problems = [found, clues].flatMap((each) => (each.ok ? [] : [each.problem, ...each.problem.others]));
  const typed = linesIn(isPiped ? text : operands.join(' '));
  const hasLines = isPiped || /[\r\n]/.test(text);
  const lines = problems
    .sort((one, other) => one.line - other.line)
    .slice(0, mostProblems)
    .map((problem) => {
      // The reader tidies a line first, and its own spelling would mean nothing to the player.
      const line = typed.at(problem.line - 1) ?? problem.text;
      const what = sanitize(
        (line.includes(problem.text) ? problem.text : line).replace(/\s+/g, ' ').trim(),
        80,
      );
      return t.usageError.about(
        hasLines ? t.clues.line(problem.line, what) : what,
        describeListProblem(problem, rules, t),
      );
    });
  const isUnread = problems.some(({reason}) => reason === 'not-a-clue' || reason === 'not-a-score');
  throw new UsageError(
    [...lines, isUnread && t.clues.howToWrite, found.ok && otherReading({rules, written}, t)]
      .filter(Boolean)
      .join('\n'),
  );
}

/** For a list that is impossible or contradicts itself. */
export function otherReading({rules, written}: Pick<ClueList, 'rules' | 'written'>, t: Messages): string {
  return fitsAsRightAndPlaced(rules, written) ? t.clues.rightAndPlaced : '';
}

export function describeContradiction(list: ClueList, suspects: number[], t: Messages): string {
  return sentences(t, t.refused.contradiction, t.refused.suspects(suspects), otherReading(list, t));
}

function describeListProblem(problem: ListProblem, rules: Rules, t: Messages): string {
  switch (problem.reason) {
    case 'not-a-score':
    case 'not-a-clue':
      return 'word' in problem && problem.word
        ? t.clues.unknownWord(sanitize(problem.word))
        : t.clues['not-a-clue'];
    case 'bad-cell':
      return t.clues['bad-cell'](sanitize(problem.word ?? ''), sanitize(problem.column));
    case 'empty-cell':
      return t.clues['empty-cell'](sanitize(problem.column));
    case 'only-header':
    case 'quoted-row':
    case 'score-in-remark':
    case 'extra-cells':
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
export function clueLines({clues, skipped}: ClueList, t: Messages): string[] {
  if (clues.length === 0) return [t.clues.none];
  return [...(skipped ? [t.clues.skipped(skipped)] : []), ...clueRows(clues), ''];
}

/** Standard input is read only for `-`, since a script may leave it open. Someone who forgot that is told. */
export function mentionUnreadInput({name, operands, flags, t, io}: Invocation): void {
  if (operands.length > 0 || flags.json || flags.prove) return;
  const input = fstatSync(io.stdin.fd);
  if (input.isFIFO() || input.isFile() || input.isSocket()) io.stderr.write(`${t.clues.unread(name)}\n`);
}

// Lists of clues as people post them. What could be read in two ways is refused, never guessed at.

import {type Clue, firstFit} from '../engine/clues.js';
import {type CodeProblem, parseCode} from '../engine/code.js';
import {lazyPattern} from '../engine/notation/lazy-pattern.js';
import {normalize, withoutSeparators} from '../engine/notation/normalize.js';
import {parseScore, readScore, type ScoreProblem} from '../engine/notation/score.js';
import {accept, type Result, refuse} from '../engine/result.js';
import type {Rules} from '../engine/rules.js';
import {toScore} from '../engine/score.js';
import {mayBeHeader, namesGuess, orderUnder} from './header.js';
import {bareCountsOf, type RowProblem, readRow, type WrittenRow} from './row.js';
import {unknownWordIn} from './sentence.js';
import {type CellProblem, findTable, mostTitles, readRecord} from './table.js';
import {scoreLabels} from './vocabulary.js';

const mostClues = 10_000;

/** Lines count from 1. */
export type WrittenClue = WrittenRow & Readonly<{line: number}>;

/** `skipped` is the last line of the titles, the count and the header above the clues. */
export type WrittenList = Readonly<{clues: WrittenClue[]; skipped?: number}>;

export type ListProblem = Readonly<{line: number; text: string}> &
  (
    | CodeProblem
    | ScoreProblem
    | RowProblem
    | CellProblem
    | {reason: 'ambiguous-b' | 'ambiguous-number' | 'unknown-columns' | 'only-header' | 'too-many-clues'}
  );

/** A refusal names this many lines at most. */
export const mostProblems = 5;

/** The first problem, those of later lines, and the clues that were read all the same. */
export type ListRefusal = ListProblem & Readonly<{others: ListProblem[]; read: WrittenClue[]}>;

function refusalOf([first, ...others]: ListProblem[], read: WrittenClue[] = []): Result<never, ListRefusal> {
  return refuse({...first, others, read});
}

/** Spaces and commas inside a guess are only safe where it is a whole argument with one `=`. */
export function tidyArgument(argument: string): string {
  const [before, score = '', ...more] = normalize(argument).split('=');
  const guess = withoutSeparators(before);
  const isLabelled = /^\p{No}\s*\p{Nd}/u.test(argument.trim());
  const isOneClue = more.length === 0 && /^\d{2,6}$/.test(guess) && !/[\r\n]./s.test(argument.trim());
  if (!isOneClue || isLabelled || !readScore(score)) return argument;
  return `${guess}=${readScore(withoutSeparators(score)) ? withoutSeparators(score) : score}`;
}

export function linesIn(text: string): string[] {
  return text.split(/\r\n|[\r\n\u0085\u2028\u2029]/);
}

const labelledScore = lazyPattern(`^[^\\p{L}\\p{N}]*(?:${scoreLabels}) ?[:：]`, 'iu');

/** A score that is labelled on a line of its own joins the guess above it, and leaves its line empty. */
function withScoresJoined(lines: string[]): string[] {
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1] ?? '';
    const isScore = labelledScore().test(line) && /\d\W*$/.test(above);
    if (isScore && !readRow(above, 1).ok && !readRow(line, 1).ok)
      lines.splice(index - 1, 2, `${above} ${line}`, '');
  }
  return lines;
}

export function findClues(text: string): Result<WrittenList, ListRefusal> {
  const lines = linesIn(text);
  const table = findTable(lines);
  if (table && !table.columns) return refusalOf([{...table.header, reason: 'unknown-columns'}]);
  const records =
    table?.records ?? withScoresJoined(lines).map((text, index) => ({line: index + 1, text, cells: []}));

  const clues: WrittenClue[] = [];
  const above: Readonly<{line: number; text: string}>[] = [];
  let faults: ListProblem[] = [];
  for (const record of records) {
    const {line, text: written} = record;
    if (clues.length === 0 && (line <= (table?.header.line ?? 0) || isWords(written))) {
      above.push({line, text: normalize(written).trim()});
      // Above a spreadsheet's header, even a line with digits is a title.
      if (/[^\s,;"].*[,;\t].*[^\s,;"]/.test(normalize(written.slice(0, 200)))) faults = [];
      continue;
    }
    if (faults.length >= mostProblems && clues.length > 0) break;

    const rows = table?.columns
      ? readRecord(record, table.header.cells, table.columns, clues.length + 1)
      : readRow(written, clues.length + 1);
    if (!rows.ok && faults.length < mostProblems) faults.push({line, ...rows.problem});
    for (const row of rows.ok ? rows.value : [])
      if (clues.push({...row, line}) > mostClues)
        return refusalOf([{...row, line, reason: 'too-many-clues'}]);
  }

  const count = faults.find(({line, text}) => line < clues[0]?.line && text === `${clues.length}`);
  faults = faults.filter((fault) => fault !== count);
  // A title is at fault only if there is nothing else.
  const header = above.slice(0, mostTitles).findLast(({text}) => namesGuess(text));
  if (clues.length === 0 && header && (!table || faults.length === 0))
    return refusalOf([
      {...header, reason: faults.length === 0 ? 'only-header' : 'unknown-columns'},
      ...faults,
    ]);
  if (clues.length === 0 && faults.length === 0 && above.length > 0)
    faults.push({...above[0], reason: 'not-a-clue', word: unknownWordIn(above[0].text.slice(0, 100))});
  if (faults.length > 0) return refusalOf(faults, clues);

  // Too many lines to look through may hide a header.
  const unread = above.at(-mostTitles - 1);
  const naming = table?.header ?? above.slice(-mostTitles).findLast(({text}) => mayBeHeader(text)) ?? unread;
  const order = table ? table.columns?.order : naming ? orderUnder(naming.text) : 'ab';
  if (naming && !order && clues.some((clue) => bareCountsOf(clue) || clue.score === '0'))
    return refusalOf([{...naming, reason: 'unknown-columns'}]);
  // Under a header that was not understood, a quote may have opened a remark that goes on below.
  const opening = !table && naming && clues.find(({line}) => lines[line - 1].split('"').length % 2 === 0);
  if (opening) return refusalOf([{...opening, reason: 'quoted-row'}]);
  const named = order === 'ba' ? clues.map(withCountsSwapped) : clues;
  const ambiguity = findAmbiguity(named);
  const skipped = Math.max(above.at(-1)?.line ?? 0, count?.line ?? 0) || undefined;
  return ambiguity ? refusalOf([ambiguity]) : accept({clues: named, skipped});
}

function isWords(line: string): boolean {
  return /\p{L}/u.test(line) && !/\p{N}/u.test(line);
}

function withCountsSwapped(clue: WrittenClue): WrittenClue {
  const counts = bareCountsOf(clue);
  return counts ? {...clue, score: toScore(counts[1], counts[0])} : clue;
}

/** Each of these clues can be read alone, but the list as a whole puts that reading in doubt. */
function findAmbiguity(clues: WrittenClue[]): ListProblem | undefined {
  const lone = clues.find(({score}) => /^\d ?b$/i.test(score));
  if (lone && clues.some(({score}) => readScore(score)?.bIsA)) return {...lone, reason: 'ambiguous-b'};
  const mayBeNumbered = ({guess, isNumbered}: WrittenClue, index: number): boolean =>
    !isNumbered && Number(/^(\d)\D/.exec(guess)?.[1]) === index + 1;
  return clues.length > 1 && clues.every(mayBeNumbered)
    ? {...clues[0], reason: 'ambiguous-number'}
    : undefined;
}

/** The length that most of the guesses have; of two, the longer, since a spreadsheet drops a leading zero. */
export function usualLength(clues: readonly WrittenClue[]): number | undefined {
  const lengths = clues.map(({guess}) => withoutSeparators(guess).length);
  const countOf = (length: number): number => lengths.filter((each) => each === length).length;
  return [...new Set(lengths)].sort((one, other) => countOf(other) - countOf(one) || other - one).at(0);
}

export function checkClues(rules: Rules, written: readonly WrittenClue[]): Result<Clue[], ListRefusal> {
  const clues: Clue[] = [];
  const faults: ListProblem[] = [];
  for (const {line, text, ...each} of written) {
    const [guess, score] = [parseCode(rules, each.guess), parseScore(rules, each.score)];
    if (!guess.ok) faults.push({line, text, ...guess.problem});
    else if (!score.ok) faults.push({line, text, ...score.problem});
    else clues.push({guess: guess.value, score: score.value});
    if (faults.length === mostProblems) break;
  }
  return faults.length > 0 ? refusalOf(faults) : accept(clues);
}

/** Whether rows of two bare counts would have an answer as "right digits, of which in place". */
export function fitsAsRightAndPlaced(rules: Rules, written: readonly WrittenClue[]): boolean {
  const reread = written.map((clue) => {
    const [right, placed] = bareCountsOf(clue) ?? [];
    return {
      ...clue,
      score:
        right === undefined || placed === undefined || placed > right ? '' : toScore(placed, right - placed),
    };
  });
  const clues = checkClues(rules, reread);
  return clues.ok && firstFit(rules, clues.value) !== undefined;
}

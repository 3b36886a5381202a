// Lists of clues as people post them. What could be read in two ways is refused, never guessed at.

import type {Clue} from '../clues.js';
import {type CodeProblem, parseCode} from '../code.js';
import {accept, type Result, refuse} from '../result.js';
import type {Rules} from '../rules.js';
import {normalize, withoutSeparators} from './normalize.js';
import {type RowProblem, readRow, type WrittenRow} from './row.js';
import {parseScore, readScore, type ScoreProblem} from './score.js';
import {pegNames} from './vocabulary.js';

const mostClues = 10_000;

/** Lines count from 1. */
export type WrittenClue = WrittenRow & Readonly<{line: number}>;

/** `header` is the line of a spreadsheet's header, which was passed over with all above it. */
export type WrittenList = Readonly<{clues: WrittenClue[]; header?: number}>;

export type ListProblem = Readonly<{line: number; text: string}> &
  (
    | CodeProblem
    | ScoreProblem
    | RowProblem
    | {reason: 'ambiguous-b' | 'ambiguous-number' | 'unknown-columns' | 'too-many-clues'}
  );

/** Spaces and commas inside a guess are only safe where it is a whole argument with one `=`. */
export function tidyArgument(argument: string): string {
  const [before, score = '', ...more] = normalize(argument).split('=');
  const guess = withoutSeparators(before);
  const isLabelled = /^\p{No}\s*\p{Nd}/u.test(argument.trim());
  const isOneClue = more.length === 0 && /^\d{2,6}$/.test(guess) && !/[\r\n]./s.test(argument.trim());
  if (!isOneClue || isLabelled || !readScore(score)) return argument;
  return `${guess}=${readScore(withoutSeparators(score)) ? withoutSeparators(score) : score}`;
}

export function findClues(text: string): Result<WrittenList, ListProblem> {
  const clues: WrittenClue[] = [];
  let header: {line: number; cells: string[]} | undefined;
  // What comes before the first clue is a title if a header follows, and otherwise a fault.
  let fault: ListProblem | undefined;
  for (const [index, written] of text.split(/\r\n|[\r\n\u0085\u2028\u2029]/).entries()) {
    const line = index + 1;
    const rows = readRow(written, clues.length + 1);
    if (!rows.ok) {
      fault ??= {line, ...rows.problem};
      const cells = normalize(written)
        .split(/[,;\t]/)
        .filter((cell) => /[^\s"]/.test(cell));
      if (clues.length > 0) break;
      if (cells.length > 1 && !/\p{N}/u.test(written)) [header, fault] = [{line, cells}, undefined];
      continue;
    }
    if (fault && rows.value.length > 0) break;
    for (const row of rows.value) {
      const score = header ? scoreUnder(header.cells, row) : row.score;
      if (!score)
        return refuse({line: header?.line ?? line, text: `${header?.cells}`, reason: 'unknown-columns'});
      if (clues.push({...row, score, line}) > mostClues)
        return refuse({...row, line, reason: 'too-many-clues'});
    }
  }
  if (header && clues.length === 0)
    fault ??= {line: header.line, text: `${header.cells}`, reason: 'not-a-clue'};
  fault ??= findAmbiguity(clues);
  return fault ? refuse(fault) : accept({clues, header: header?.line});
}

/** Two bare counts mean what the header calls them. Nothing, if they have columns whose names are not known. */
function scoreUnder(header: string[], {score, isNumbered}: WrittenRow): string | undefined {
  const [, first, second] = /^(\d)[ ,/-]*(\d)$/.exec(score) ?? [];
  if (!first) return score;
  const words =
    `${header}`
      .toLowerCase()
      .replace(/['’]s/g, '')
      .match(/[a-z]+|[^\P{L}a-z]+/gu) ?? [];
  const names = words.filter((word) => pegNames.flat().some((name) => name.test(word)));
  const named = first + names[0] + second + names[1];
  if (names.length === 2) return readScore(named) && named;
  return header.length > (isNumbered ? 3 : 2) ? undefined : score;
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

export function checkClues(rules: Rules, written: readonly WrittenClue[]): Result<Clue[], ListProblem> {
  const clues: Clue[] = [];
  for (const {line, text, ...each} of written) {
    const guess = parseCode(rules, each.guess);
    if (!guess.ok) return refuse({line, text, ...guess.problem});
    const score = parseScore(rules, each.score);
    if (!score.ok) return refuse({line, text, ...score.problem});
    clues.push({guess: guess.value, score: score.value});
  }
  return accept(clues);
}

// The one reader of headers: which columns hold the guess and its score, and what two bare counts count.

import {pegNames} from '../engine/notation/vocabulary.js';
import {guessIn, namesIn} from './records.js';
import {readRow} from './row.js';
import {meaningsOf} from './sentence.js';
import {countFillers, guessColumn, labelColumn, scoreColumn} from './vocabulary.js';

type Peg = 'a' | 'b';

/** What a name is known to mean. Each of its `counts` is what that may count, as a "B" may be bulls or balls. */
type Name = Readonly<{is: 'guess' | 'label' | 'score' | 'count' | 'unknown'; counts?: Peg[][]}>;

/** Of two bare counts. There is none under a name that is not understood whole. */
export type Order = 'ab' | 'ba';

/** By their indexes. The score has two columns if each has one count. `labels` only number the rows. */
export type Columns = Readonly<{guess: number; scores: number[]; labels: number[]; order?: Order}>;

function readName(text: string): Name {
  const [main = '', ...asides] = text
    .toLowerCase()
    .replace(/['’]s|:$/g, '')
    .split(/[()]/)
    .map((part) => part.trim())
    .filter(Boolean);
  if (guessColumn.test(main)) return {is: 'guess'};
  const isScore = scoreColumn.test(main);
  const counts = countsNamedBy(isScore ? asides : [main, ...asides]);
  if (counts?.length === 1) return {is: 'count', counts};
  if (isScore || counts?.length === 2) return {is: 'score', counts};
  return {is: labelColumn.test(main) ? 'label' : 'unknown'};
}

/** Every part of a name has to say the same, as in "Cows (B)". */
function countsNamedBy(parts: string[]): Peg[][] | undefined {
  const [first = [], ...others] = parts.map((part) =>
    (pegsNamedBy(part).length > 0 ? [part] : part.split(/[/,-]/)).map(pegsNamedBy),
  );
  const counts = first.map((pegs, index) =>
    pegs.filter((peg) =>
      others.every((other) => other.length === first.length && other[index].includes(peg)),
    ),
  );
  return counts.every((pegs) => pegs.length > 0) ? counts : undefined;
}

/** By a word such as "bulls", or by a phrase such as "wrong place". */
function pegsNamedBy(phrase: string): Peg[] {
  const word = phrase.replace(countFillers, '').trim();
  const meaning = meaningsOf(word)?.replace(/^R/, '');
  return (['a', 'b'] as const).filter(
    (_, index) => meaning === 'PM'[index] || pegNames.some((names) => names[index].test(word)),
  );
}

function orderOf(scores: Name[]): Order | undefined {
  if (scores.some(({counts}) => !counts)) return undefined;
  const [one, other, ...more] = scores.flatMap(({counts = []}) => counts);
  if (!one) return 'ab';
  const orders = (['ab', 'ba'] as const).filter(
    ([x, y]) => one.includes(x as Peg) && other?.includes(y as Peg),
  );
  return orders.length === 1 && more.length === 0 ? orders[0] : undefined;
}

/** Nothing if these names are no header of the `first` row. Those with only spaces between them may as well be a title. */
export function columnsOf(
  header: string[],
  first: string[],
  isSpaced: boolean,
): Columns | 'unclear' | undefined {
  const names = header.map(readName);
  const columnsFor = (kind: Name['is']): number[] =>
    names.flatMap(({is}, column) => (is === kind ? column : []));
  const [named, counted, labelled] = [columnsFor('guess'), columnsFor('count'), columnsFor('score')];
  // "Clue" may as well head the rows' numbers, and "Answer" the secret.
  const scored = labelled.filter((column) => readRow(`00=${first[column]}`, 1).ok);
  const scores = [counted, scored].find((columns) => columns.length > 0) ?? labelled;
  const last = header.findLastIndex(Boolean);
  if (
    first.length < 2 ||
    scores.length === 0 ||
    (first.findLastIndex(Boolean) > last && counted.includes(last))
  )
    return undefined;
  if (isSpaced && (named.length !== 1 || first.length !== names.length)) return undefined;

  const likely = first.flatMap((cell, column) =>
    !scores.includes(column) && /^\d{2,6}$/.test(guessIn(cell)) ? column : [],
  );
  const guesses = named.length > 0 ? named : likely;
  if (guesses.length === 0 || (named.length === 0 && names.length <= scores.length)) return undefined;
  const order = orderOf(scores.map((column) => names[column]));
  const isClear = guesses.length === 1 && (counted.length > 0 ? order : scores.length === 1);
  return isClear ? {guess: guesses[0], scores, labels: columnsFor('label'), order} : 'unclear';
}

/** Whether a line of words could name columns. Only a word or two that say nothing of the game are surely a title. */
export function mayBeHeader(line: string): boolean {
  const words = line.split(/\s+/);
  return (
    words.length > 2 ||
    /[^\p{L} '’:.!#]/u.test(line) ||
    words.some((word) => readName(word).is !== 'unknown' || /[RWPM]/.test(meaningsOf(word) ?? ''))
  );
}

/** For rows that are not cut into the header's columns, where any of its names may be that of a count. */
export function orderUnder(line: string): Order | undefined {
  const whole = readName(line);
  const names = whole.is === 'score' ? [whole] : namesIn(line).map(readName);
  const isUnderstood = names.every(({is}) => is !== 'unknown');
  return isUnderstood ? orderOf(names.filter(({is}) => is === 'score' || is === 'count')) : undefined;
}

export function namesGuess(line: string): boolean {
  return namesIn(line).some((name) => readName(name).is === 'guess');
}

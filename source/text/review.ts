import {toScore} from '../engine/score.js';
import type {Messages} from '../i18n/index.js';
import {formatCount} from '../i18n/numbers.js';
import type {Review, ReviewedTurn} from '../solver/review.js';
import {tabulate} from './columns.js';
import {sentences} from './describe.js';
import {formatGuesses, formatLuck} from './format.js';
import type {Glyphs} from './glyphs.js';

/** Luck of at least this many guesses, either way, is worth a word. */
const notableLuck = 0.5;

export function isExact({par, turns}: Review): boolean {
  return par !== null && turns.every((turn) => turn.exact);
}

export function reviewHeadline(review: Review, t: Messages, glyphs: Glyphs): string {
  const {par, turns} = review;
  const last = turns.at(-1);
  if (!last) return t.review.empty;
  const solved = last.score === toScore(last.guess.length, 0);
  const result = solved ? t.review.solved(turns.length) : t.review.unsolved(turns.length);
  if (par === null || !isExact(review)) return result;

  const cost = turns.reduce((sum, turn) => sum + (turn.cost ?? 0), 0);
  const expected = par + cost - turns.reduce((sum, turn) => sum + (turn.luck ?? 0), 0);
  // Luck takes up the rounding, so that the figures add up as they are shown.
  const [shownPar, shownCost, shownTotal] = [par, cost, expected].map((figure) => Number(figure.toFixed(2)));
  const luck = shownPar + shownCost - shownTotal;
  const isGood = luck > -0.005;
  const luckTerm = t.review.luck(isGood ? glyphs.minus : '+', formatGuesses(Math.abs(luck)), isGood);
  const total = solved
    ? t.review.total(turns.length)
    : t.review.stillToGo(turns.length, formatGuesses(shownTotal - turns.length));
  return sentences(
    t,
    result,
    `${t.review.sum(formatGuesses(par), formatGuesses(cost), luckTerm)} = ${total}`,
  );
}

export function bestText({best, guess, exact, bestRefused}: ReviewedTurn): string {
  return exact && best === guess ? '' : `${exact ? '' : '~'}${best}${bestRefused ? '*' : ''}`;
}

export function luckText({luck}: ReviewedTurn, t: Messages): string {
  if (luck === null || Math.abs(luck) < notableLuck) return '';
  return luck > 0 ? t.review.lucky : t.review.unlucky;
}

export function verdictText(turn: ReviewedTurn, t: Messages): string {
  return [turn.verdict && t.review.verdicts[turn.verdict], luckText(turn, t)].filter(Boolean).join(t.comma);
}

/** A heading, and then a line for each turn. */
export function reviewTable({turns}: Review, t: Messages, gap: number): string[] {
  const {guess, score, left, best, cost, luck} = t.columns;
  const rows = turns.map((turn, index) => [
    `${index + 1}`,
    turn.guess,
    turn.score,
    formatCount(turn.after),
    bestText(turn),
    formatGuesses(turn.cost),
    formatLuck(turn.luck),
    verdictText(turn, t),
  ]);
  return tabulate([['', guess, score, left, best, cost, luck], ...rows], 'rllrlrrl', gap);
}

/** What stands out about one turn, if anything does. */
export function remarksOn({turns}: Review, row: number, t: Messages): string {
  const {guess, best, before, ruledOutBy, bestRefused} = turns[row - 1];
  const becameCertain = before === 1 && turns[row - 2]?.before !== 1;
  return sentences(
    t,
    ruledOutBy && t.refused.ruledOut(guess, ruledOutBy),
    bestRefused && `* ${t.review.bestRefused(best)}`,
    becameCertain && t.review.certain(row),
  );
}

/** The whole review, for line mode. */
export function reviewLines(review: Review, t: Messages, glyphs: Glyphs): string[] {
  const headline = reviewHeadline(review, t, glyphs);
  if (review.turns.length === 0) return [headline];
  const remarks = review.turns.map((_, index) => remarksOn(review, index + 1, t)).filter(Boolean);
  return [
    headline,
    ...reviewTable(review, t, 2),
    ...remarks,
    isExact(review) ? t.review.key : t.review.inexact,
  ];
}

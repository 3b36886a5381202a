import type {Board} from '../engine/game.js';
import {isBetweenPeople} from '../engine/modes.js';
import type {Rules} from '../engine/rules.js';
import {pegsOf, toScore} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import type {TaughtReview} from '../solver/lesson.js';
import type {Review, ReviewedTurn} from '../solver/review.js';
import {formatGuesses, formatLuck, sentences} from './format.js';
import type {Glyphs} from './glyphs.js';
import {deductionText} from './reasoning.js';

/** Luck of at least this many guesses, either way, is worth a word. */
const notableLuck = 0.5;

function isExact({turns}: Review): boolean {
  return turns.every((turn) => turn.exact);
}

/** The one thing to take away, and the reasoning that would have shown it. */
export function lessonText(
  {lesson, turns}: TaughtReview,
  rules: Rules,
  t: Messages,
): {lesson: string; reasoning?: string} {
  const {lessons} = t.review;
  if (!lesson) {
    const graded = turns.filter(({verdict}) => verdict).length;
    return {lesson: graded === 0 ? '' : graded === turns.length ? t.review.flawless : t.review.noFault};
  }
  const turn = [lesson.row, lesson.guess, lesson.better] as const;
  switch (lesson.kind) {
    case 'too-late':
      return {lesson: lessons.tooLate(...turn, lesson)};
    case 'dead-digit':
      return {
        lesson: lessons.deadDigit(...turn, lesson.digit),
        reasoning: deductionText(lesson.deduction, rules, t),
      };
    case 'ruled-out':
      return {lesson: lessons.ruledOut(...turn, lesson.by.row)};
    case 'split':
      return {lesson: lessons.split(...turn, lesson.worst, lesson.betterWorst)};
    case 'average':
      return {lesson: lessons.average(...turn, formatGuesses(Math.max(0.01, lesson.loss)))};
  }
}

/** What the figures mean. */
export function reviewKey(review: Review, t: Messages): string {
  if (!isExact(review)) return t.review.inexact;
  return review.par === null ? t.review.costKey : t.review.key;
}

export function reviewHeadline(review: Review, t: Messages, glyphs: Glyphs): string {
  const {par, turns} = review;
  const last = turns.at(-1);
  if (!last) return t.review.empty;
  const solved = last.score === toScore(last.guess.length, 0);
  const result = solved ? t.review.solved(turns.length) : t.review.unsolved(turns.length);
  if (!isExact(review)) return result;

  const cost = turns.reduce((sum, turn) => sum + (turn.cost ?? 0), 0);
  if (par === null) return sentences(t, result, t.review.totalCost(formatGuesses(cost)));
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

export function bestText({best, guess, verdict}: ReviewedTurn): string {
  return best === guess ? '' : `${verdict ? '' : '~'}${best}`;
}

export function luckText({luck}: ReviewedTurn, t: Messages): string {
  if (luck === null || Math.abs(luck) < notableLuck) return '';
  return luck > 0 ? t.review.lucky : t.review.unlucky;
}

export function verdictText(turn: ReviewedTurn, t: Messages): string {
  return [turn.verdict && t.review.verdicts[turn.verdict], luckText(turn, t)].filter(Boolean).join(t.comma);
}

/** What stands out about one turn, if anything does. */
export function remarksOn(
  {guess, best, before, after, verdict, ruledOutBy, bestRefused, detail}: ReviewedTurn,
  t: Messages,
): string {
  const isPoor = verdict !== null && verdict !== 'best' && verdict !== 'good';
  const isNarrowed = after < before && detail.remaining?.[0] !== guess;
  return sentences(
    t,
    ruledOutBy && (isPoor ? t.review.poorProbe(guess, ruledOutBy) : t.review.probe(guess)),
    bestRefused && t.review.bestRefused(best),
    isNarrowed && detail.remaining && t.review.remaining(detail.remaining),
  );
}

/** A turn in whole sentences, which read well aloud. */
function turnText(turn: ReviewedTurn, t: Messages): string {
  const {guess, score, after, best, cost, luck} = turn;
  const figures = [
    cost ? `${t.columns.cost} ${formatGuesses(cost)}` : '',
    luck ? `${t.columns.luck} ${formatLuck(luck)}` : '',
  ];
  return sentences(
    t,
    t.review.turn(turn.detail.row, guess, score, pegsOf(score).a === guess.length ? 0 : after),
    turn.verdict ? t.review.graded(verdictText(turn, t), figures.filter(Boolean)) : t.review.ungraded,
    best !== guess && t.review.better(best, turn.verdict !== null),
    remarksOn(turn, t),
  );
}

/** The whole review, for line mode. */
export function reviewLines(review: TaughtReview, rules: Rules, t: Messages, glyphs: Glyphs): string[] {
  const {lesson, reasoning = ''} = lessonText(review, rules, t);
  const turns = review.turns.map((turn) => turnText(turn, t));
  const key = turns.length > 0 && isExact(review) ? reviewKey(review, t) : '';
  return [lesson, reasoning, reviewHeadline(review, t, glyphs), ...turns, key].filter(Boolean);
}

export function reviewTitle(board: Board, t: Messages): string {
  return isBetweenPeople(board) ? t.reviewOf(t.players[board.guesser]) : t.review.title;
}

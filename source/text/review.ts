import type {Lesson, TaughtReview} from '../coach/lesson.js';
import type {Review, ReviewedTurn} from '../coach/review.js';
import type {Clue} from '../engine/clues.js';
import type {Board} from '../engine/game.js';
import {isBetweenPeople} from '../engine/modes.js';
import {pegsOf} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import {formatCount} from '../i18n/numbers.js';
import {tabulate} from './columns.js';
import {formatGuesses, formatLuck, type Paragraph, sentences} from './format.js';
import type {Glyphs} from './glyphs.js';
import {walkthroughLines} from './reasoning.js';
import type {Rows} from './reasons.js';

/** Luck of at least this many guesses, either way, is worth a word. */
const notableLuck = 0.5;

function isExact({turns}: Review): boolean {
  return turns.every((turn) => turn.exact);
}

/** The one thing to take away, and the way to a number that could have been known. */
export function lessonParagraphs(
  {lesson, walkthrough, turns}: TaughtReview,
  rows: Rows,
  t: Messages,
): Paragraph[] {
  const graded = turns.filter(({verdict}) => verdict).length;
  const praise = graded === 0 ? '' : graded === turns.length ? t.review.flawless : t.review.noFault;
  const [headline, why = ''] = lesson
    ? lessonText(lesson, t)
    : [turns.length > 0 || walkthrough ? praise : t.review.empty];
  const paragraphs: Paragraph[] = [
    {text: headline, tone: 'strong'},
    {text: why},
    {
      text:
        walkthrough && turns.length > 0 ? t.review.walkthrough(walkthrough.after, walkthrough.number) : '',
      tone: 'accent',
    },
    ...walkthroughLines(walkthrough?.deductions ?? [], rows, t).map((text) => ({text})),
  ];
  return paragraphs.filter(({text}) => text !== '');
}

function lessonText(lesson: Lesson, t: Messages): string[] {
  // Each kind has its own function, which the compiler cannot pair with the lesson.
  const words = t.review.lessons[lesson.kind] as (lesson: Lesson) => string[];
  return words(lesson);
}

/** What the figures mean. */
export function reviewKey(review: Review, t: Messages): string {
  if (!isExact(review)) return t.review.inexact;
  return review.par === null ? t.review.costKey : t.review.key;
}

/** The game added up; nothing if some figure is not known. */
export function reviewSum(review: Review, t: Messages, glyphs: Glyphs): string {
  const {par, turns} = review;
  const last = turns.at(-1);
  if (!last || !isExact(review)) return '';
  const cost = turns.reduce((sum, turn) => sum + (turn.cost ?? 0), 0);
  if (par === null) return t.review.totalCost(formatGuesses(cost));
  const expected = par + cost - turns.reduce((sum, turn) => sum + (turn.luck ?? 0), 0);
  // Luck takes up the rounding, so that the figures add up as they are shown.
  const [shownPar, shownCost, shownTotal] = [par, cost, expected].map((figure) => Number(figure.toFixed(2)));
  const luck = formatGuesses(shownPar + shownCost - shownTotal).replace(/^-(.*)/, `(${glyphs.minus}$1)`);
  const total = isWinning(last)
    ? t.review.total(turns.length)
    : t.review.stillToGo(turns.length, formatGuesses(shownTotal - turns.length));
  return `${t.review.sum(formatGuesses(par), formatGuesses(cost), glyphs.minus, luck)} = ${total}`;
}

function isWinning({guess, score}: Clue): boolean {
  return pegsOf(score).a === guess.length;
}

export function bestText({best, guess, verdict}: ReviewedTurn): string {
  return best === guess ? '' : `${verdict ? '' : '~'}${best}`;
}

function luckText({luck}: ReviewedTurn, t: Messages): string {
  if (luck === null || Math.abs(luck) < notableLuck) return '';
  return luck > 0 ? t.review.lucky : t.review.unlucky;
}

/** The better guess after a poor one, and otherwise a word on luck. */
export function remarkOn(turn: ReviewedTurn, t: Messages): string {
  return isPoor(turn) ? t.review.better(turn.detail.hint) : luckText(turn, t);
}

function isPoor({verdict}: ReviewedTurn): boolean {
  return verdict !== null && verdict !== 'best' && verdict !== 'good';
}

/** A turn's verdict in whole sentences, which need no glossary. */
function judgement(turn: ReviewedTurn, t: Messages): string {
  const {verdict, ruledOutBy, detail} = turn;
  const words = t.review;
  return sentences(
    t,
    verdict ? words.verdicts[verdict][1] : words.ungraded,
    ruledOutBy && (verdict && !isPoor(turn) ? words.goodTest : words.couldNotBe(ruledOutBy)),
    isPoor(turn) && words.wasBetter(detail.hint),
  );
}

/** A turn's verdict in whole sentences, which need no glossary. */
export function verdictText(turn: ReviewedTurn, t: Messages): string {
  const {before, after, luck, detail} = turn;
  return sentences(
    t,
    judgement(turn, t),
    luckText(turn, t) && t.review.luckOfScore(Number(luck) > 0),
    after < before && !isWinning(turn) && detail.remaining && t.review.remaining(detail.remaining),
  );
}

export function turnText(turn: ReviewedTurn, t: Messages): string {
  const {guess, score, after, detail} = turn;
  return sentences(
    t,
    t.review.turn(detail.row, guess, score, isWinning(turn) ? 0 : after),
    verdictText(turn, t),
  );
}

/** The verdict on a turn that was played again, beside that of the first time. */
export function retryVerdict(turn: ReviewedTurn, first: ReviewedTurn, t: Messages): string {
  const gain = Math.sign(Number(formatGuesses(first.detail.loss - turn.detail.loss)));
  const then = turn.verdict && first.verdict && t.review.verdicts[first.verdict][0];
  return sentences(t, judgement(turn, t), !!then && t.retry.compared(gain, then));
}

/** A heading, and a line for each turn: with its verdict, or with its figures. */
export function turnCells(turns: ReviewedTurn[], t: Messages, withFigures: boolean): string[][] {
  const {guess, score, left, best, cost, luck} = t.columns;
  const figures = (turn: ReviewedTurn): string[] => [
    bestText(turn),
    turn.cost === null ? '' : formatGuesses(turn.cost),
    turn.luck === null ? '' : formatLuck(turn.luck),
  ];
  const verdict = (turn: ReviewedTurn): string[] => [
    turn.verdict ? t.review.verdicts[turn.verdict][0] : '',
    remarkOn(turn, t),
  ];
  return [
    [
      '',
      guess,
      score,
      left,
      ...(withFigures ? [best, cost, turns.some((turn) => turn.luck !== null) ? luck : ''] : []),
    ],
    ...turns.map((turn) => [
      `${turn.detail.row}`,
      turn.guess,
      turn.score,
      isWinning(turn) ? '' : formatCount(turn.after),
      ...(withFigures ? figures : verdict)(turn),
    ]),
  ];
}

/** The whole review, for line mode: the plain part, and then the arithmetic. */
export function reviewLines(review: TaughtReview, rows: Rows, t: Messages, glyphs: Glyphs): string[] {
  const {turns} = review;
  const lesson = lessonParagraphs(review, rows, t).map(({text}) => text);
  if (turns.length === 0) return lesson;
  const figures = [
    ...tabulate(turnCells(turns, t, true), 'rllrlrr'),
    reviewSum(review, t, glyphs),
    reviewKey(review, t),
  ];
  return [
    ...lesson,
    ...(lesson.length > 0 ? [''] : []),
    ...turns.map((turn) => turnText(turn, t)),
    '',
    ...figures.filter(Boolean),
  ];
}

export function reviewTitle(board: Board, t: Messages): string {
  return isBetweenPeople(board) ? t.reviewOf(t.players[board.guesser]) : t.review.title;
}

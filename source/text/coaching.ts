import type {Breach} from '../coach/breach.js';
import type {ReviewedTurn} from '../coach/review.js';
import {digitsToKeep, type Tip} from '../coach/tips.js';
import {isPoor} from '../coach/verdict.js';
import type {Code} from '../engine/code.js';
import {mainBoard} from '../engine/game.js';
import {pegsOf, rightIn, score} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import type {Match} from '../match/match.js';
import type {Group} from '../solver/groups.js';
import {reviewOf, type ShownReview, type ShownTurn} from '../state/shown-review.js';
import type {State} from '../state/state.js';
import {type Paragraph, sentences} from './format.js';
import type {Rows} from './reasons.js';

// What the coach says about a turn. It has one reason and one better guess, wherever it is shown.

/** Luck of at least this many guesses, either way, is worth a word. */
const notableLuck = 0.5;

/** What went wrong, and the better guess. */
function reasonText(turn: ReviewedTurn, rows: Rows, t: Messages): string {
  const {better, slip} = turn;
  if (!better) return '';
  const reason = slip ? slipReasons[slip.tip](turn, better, rows, t) : untippedReason(turn, better.guess, t);
  return sentences(t, reason, better.isTest && t.coach.isTest(better.guess));
}

type SlipReason = (
  turn: ReviewedTurn,
  better: {guess: Code; groups: Group[]},
  rows: Rows,
  t: Messages,
) => string;

const slipReasons: Record<Tip, SlipReason> = {
  fit: ({guess, breach, before}, better, _, t) =>
    sentences(
      t,
      breach && breachText(breach, guess, t),
      (before > 1 ? t.coach.fits : t.coach.onlyOne)(better.guess),
    ),
  'second-guess': ({guess}, better, {clues: [first]}, t) =>
    t.coach.keep({
      right: rightIn(first.score),
      wanted: digitsToKeep(first),
      kept: rightIn(score(guess, first.guess)),
      guess,
      better: better.guess,
    }),
  'tell-apart'({guess, few, before, groups}, better, _, t) {
    if (!few)
      return t.coach.fewerScores(before, [guess, groups.played.length], [better.guess, better.groups.length]);
    const scoresOf = (code: Code): string[] => few.map((number) => score(number, code));
    return t.coach.sameScores(few, [guess, scoresOf(guess)], [better.guess, scoresOf(better.guess)]);
  },
};

function breachText(breach: Breach, guess: Code, t: Messages): string {
  const {breaches} = t.coach;
  if (breach.kind === 'out') return breaches.out(guess, breach.row, breach.digit);
  if (breach.kind === 'no-a') return breaches.noA(guess, breach.row, breach.digit, breach.place);
  return breaches[breach.kind](guess, breach.row, breach.count, breach.kept);
}

function untippedReason({guess, before, missed, verdict}: ReviewedTurn, better: Code, t: Messages): string {
  if (!missed) return (isPoor(verdict) ? t.coach.sooner : t.coach.slightly)(better);
  if (missed.hint === 0) return t.coach.sureWin(guess, better);
  return t.coach.chance(before, [guess, before - missed.played], [better, before - missed.hint]);
}

/** A turn's verdict and its reason, in sentences that need no glossary. */
function judgement(turn: ReviewedTurn, rows: Rows, t: Messages): string {
  const {verdict, probe} = turn;
  if (!verdict) return t.review.ungraded;
  return sentences(
    t,
    t.review.verdicts[verdict][1],
    probe && verdict === 'best' && t.review.goodTest,
    reasonText(turn, rows, t),
  );
}

function luckText({guess, after, luck, better, instead, hasLuck}: ShownTurn, t: Messages): string {
  if (!hasLuck) return '';
  if (better && instead && after < instead.size)
    return t.coach.luckier([guess, after], [better.guess, instead.size]);
  return luck !== null && Math.abs(luck) >= notableLuck ? t.review.luckOfScore(luck > 0) : '';
}

export function verdictText(turn: ShownTurn, rows: Rows, t: Messages): string {
  return turn.isWin ? t.review.won(turn.guess) : sentences(t, judgement(turn, rows, t), luckText(turn, t));
}

/** What each of the two guesses left, or would have. If that was lucky, the verdict has said so. */
export function outcomeText({guess, after, better, instead, isWin}: ShownTurn, t: Messages): string {
  if (isWin || !better || !instead || after < instead.size) return '';
  return t.coach.compared(
    [guess, after],
    [better.guess, pegsOf(instead.score).a === guess.length ? 0 : instead.size],
  );
}

export function turnText(turn: ShownTurn, rows: Rows, t: Messages): string {
  const {row, guess, score, after, isWin} = turn;
  return isWin
    ? t.review.winningTurn(row, guess)
    : sentences(t, t.review.turn(row, guess, score, after), verdictText(turn, rows, t));
}

/** The one thing to take away: a tip and its example, or what was done well. */
export function lessonParagraphs({lesson, turns}: ShownReview, rows: Rows, t: Messages): Paragraph[] {
  if (!lesson) return praiseOf(turns, t);
  const {slip, row, verdict} = lesson;
  const reason = sentences(
    t,
    reasonText(lesson, rows, t),
    lesson.instead && lesson.after < lesson.instead.size && luckText(lesson, t),
  );
  if (!slip) return [{text: t.coach.untipped(row, verdict === 'blunder'), tone: 'accent'}, {text: reason}];
  return [{text: t.tips[slip.tip].says, tone: 'accent'}, {text: t.coach.onTurn(row, reason)}];
}

function praiseOf(turns: ReviewedTurn[], t: Messages): Paragraph[] {
  const {praise} = t.coach;
  if (turns.length === 0) return [{text: t.review.empty}];
  if (turns.some(({verdict}) => !verdict)) return [{text: praise.ungraded}];
  const isPerfect = turns.every(({verdict}) => verdict === 'best');
  const text = isPerfect ? praise.perfect : turns.some(({probe}) => probe) ? praise.tested : praise.fitted;
  return [{text: praise.headline, tone: 'strong'}, {text}];
}

export function retryIntro({row, slip, loss, verdict}: ReviewedTurn, t: Messages): string {
  const {intro, tip, findBetter, findAgain} = t.retry;
  return sentences(
    t,
    intro(row),
    slip ? tip(t.tips[slip.tip].says) : (verdict && (loss > 0 ? findBetter : findAgain)) || '',
  );
}

/** Whether the new guess followed the tip that the first one slipped on, and its verdict. */
export function retryVerdict(turn: ReviewedTurn, {slip}: ReviewedTurn, rows: Rows, t: Messages): string {
  const verdict =
    turn.isWin && turn.better
      ? sentences(t, t.review.won(turn.guess), t.coach.sooner(turn.better.guess))
      : judgement(turn, rows, t);
  return sentences(t, slip && t.retry.followed(turn.guess, turn.followed.includes(slip.tip)), verdict);
}

/** The tip that a game carries over from the last one's lesson. */
export function focusText({focus}: Match, t: Messages): string {
  return focus ? t.coach.focus(t.tips[focus].says) : '';
}

/** For the ending of such a game, if it had no such slip. */
export function focusNews(state: State, t: Messages): string {
  const {focus, game} = state.match;
  const turns = reviewOf(state, mainBoard(game))?.turns ?? [];
  const isKept = turns.length > 0 && turns.every(({verdict, slip}) => verdict && slip?.tip !== focus);
  return focus && isKept && !game.givenUpBy ? t.coach.focusKept(t.tips[focus].name) : '';
}

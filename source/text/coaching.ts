import {breachOf} from '../coach/breach.js';
import type {TaughtReview} from '../coach/lesson.js';
import {isCostly, type Tip} from '../coach/tips.js';
import type {ReviewedTurn} from '../coach/turn.js';
import type {Verdict} from '../coach/verdict.js';
import {allFits, fewNumbers, type Rows} from '../engine/clues.js';
import {type Board, type Game, isAssisted, positionOf} from '../engine/game.js';
import type {Messages} from '../i18n/en/index.js';
import {type Paragraph, sentences} from './format.js';

// What the coach says about a turn, and about a game.

/** `found it`, `fits`, `breaks row 2` or `test`. */
export function markText({mark, figures}: ReviewedTurn, t: Messages): string {
  return mark === 'breaks' ? t.coach.breaksRow(figures.ruledOutBy?.row ?? 0) : t.coach.marks[mark];
}

/** A guess's mark as a sentence, with the reason for it. */
export function turnText(turn: ReviewedTurn, rows: Rows, t: Messages): string {
  return sentences(t, ...turnSentences(turn, rows, t));
}

function turnSentences({row, mark, slip, figures}: ReviewedTurn, {clues}: Rows, t: Messages): string[] {
  const {guess, before, ruledOutBy, groups} = figures;
  const {coach} = t;
  const most = groups.played[0].size;
  if (slip?.tip === 'tell-apart') {
    const fewer = slip.groups[0].size;
    return [
      slip.lostWin ? coach.gaveUpWin(guess, before) : coach.tellsFew(guess, before),
      coach.couldLeave(most, slip.instead, slip.isTest, fewer),
      fewer >= most ? coach.leavesEasier : '',
    ];
  }
  if (mark === 'found') return [coach.found(guess)];
  if (row === 1) return [coach.opens(guess)];
  if (!ruledOutBy) return [t.build.done(guess), t.advice.leaves(before, most)];
  if (mark === 'test') return [coach.wasTest(guess, ruledOutBy.row), t.advice.leaves(before, most)];
  return [
    (slip && !isCostly(slip) ? coach.breaksCheaply : coach.breaks)(guess, ruledOutBy.row),
    t.tally.breach(breachOf(guess, {...clues[ruledOutBy.row - 1], row: ruledOutBy.row}), guess),
    slip ? (before > 1 ? coach.wouldFit : coach.onlyOne)(slip.instead) : '',
  ];
}

/** Of the first guess of a retry. One that is weak is compared with the best, though it would be no lesson. */
export function verdictText(turn: ReviewedTurn, rows: Rows, t: Messages): string {
  const {guess, isTest, groups} = turn.advice;
  const [{size: fewer}, {size: most}] = [groups[0], turn.figures.groups.played[0]];
  const isBeaten = turn.mark === 'fits' && !turn.slip && turn.figures.verdict === 'loose' && fewer < most;
  return isBeaten
    ? sentences(t, t.build.done(turn.figures.guess), t.coach.couldLeave(most, guess, isTest, fewer))
    : turnText(turn, rows, t);
}

/** The one thing to take away, without its build; or that there is none. */
export function lessonParagraphs(
  {lesson, turns}: TaughtReview,
  game: Game,
  board: Board,
  t: Messages,
): Paragraph[] {
  if (!lesson) return [summaryOf(turns, isAssisted(game), t)];
  const [headline, ...reason] = turnSentences(lesson, positionOf(game, board), t);
  return [
    {text: t.coach.onTurn(lesson.row, headline), tone: 'accent'},
    {text: sentences(t, ...reason), isApart: true},
  ];
}

/** A game without a lesson. It is praised only if the figures have nothing against it. */
function summaryOf(turns: ReviewedTurn[], isAssisted: boolean, t: Messages): Paragraph {
  const {summary} = t.coach;
  if (turns.length === 0) return {text: t.review.empty};
  const ungraded = turns.filter(({mark}) => mark === 'breaks').map(({row}) => row);
  if (ungraded.length > 0) return {text: summary.ungraded(ungraded)};
  const isWon = turns.at(-1)?.mark === 'found';
  if (isWon && turns.at(-1)?.row === 1) return {text: summary.lucky};

  const hasTest = turns.some(({mark}) => mark === 'test');
  const hasMistake = turns.some(
    ({figures}) => figures.verdict === 'mistake' || figures.verdict === 'blunder',
  );
  if (!isWon || isAssisted || hasMistake) return {text: summary.noneBroken(hasTest)};
  // Among three numbers or fewer, there is little to choose.
  const choices = turns.filter(({row, mark, figures}) => row > 1 && mark === 'fits' && figures.before > 3);
  const lastWith = (verdict: Verdict): ReviewedTurn | undefined =>
    choices.findLast(({figures}) => figures.verdict === verdict);
  const finest = lastWith('best') ?? lastWith('good');
  if (!finest) return {text: summary.praise(hasTest), tone: 'strong'};
  const {guess, before, verdict} = finest.figures;
  return {text: summary.praiseFor(finest.row, guess, before, verdict === 'best'), tone: 'strong'};
}

/** What a turn that is played again is for. */
export function retryIntro(row: number, tip: Tip, {rules, given}: Game, t: Messages): string {
  const left = tip === 'tell-apart' ? allFits(rules, given) : [];
  const task = left.length > fewNumbers ? t.retry.tellMany(left.length) : t.retry.tellThese(left);
  return sentences(t, t.retry.intro(row), tip === 'fit' ? t.retry.fit : task);
}

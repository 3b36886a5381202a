import {breachOf} from '../coach/breach.js';
import type {TaughtReview} from '../coach/lesson.js';
import type {ReviewedTurn} from '../coach/turn.js';
import type {Rows} from '../engine/clues.js';
import {fittedEveryRow, outcome, turnsTaken} from '../engine/game.js';
import type {Messages} from '../i18n/en/index.js';
import type {Match} from '../match/match.js';
import {formatGuesses, type Paragraph, sentences} from './format.js';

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
  const {guess, before, ruledOutBy} = figures;
  const {coach} = t;
  if (slip?.tip === 'tell-apart')
    return [coach.gaveUpWin(guess), coach.tellsApart(before, slip.turnsLeft, slip.instead)];
  if (!ruledOutBy)
    return [mark === 'found' ? coach.found(guess) : row === 1 ? coach.opens(guess) : t.build.done(guess)];
  if (mark === 'test') return [coach.wasTest(guess, ruledOutBy.row)];
  if (slip?.sweepCost)
    return [
      coach.swept(guess),
      coach.beatsSweep(ruledOutBy.row, slip.instead, formatGuesses(slip.sweepCost)),
    ];
  const why = t.tally.breach(breachOf(guess, {...clues[ruledOutBy.row - 1], row: ruledOutBy.row}), guess);
  const better = slip ? (before > 1 ? t.build.done : coach.onlyOne)(slip.instead) : '';
  return [coach.breaks(guess, ruledOutBy.row), why, better];
}

/** The one thing to take away, without its build; or that there is none. */
export function lessonParagraphs({lesson, turns}: TaughtReview, rows: Rows, t: Messages): Paragraph[] {
  if (!lesson) return summaryOf(turns, t);
  const [headline, ...reason] = turnSentences(lesson, rows, t);
  return [{text: t.coach.onTurn(lesson.row, headline), tone: 'accent'}, {text: sentences(t, ...reason)}];
}

function summaryOf(turns: ReviewedTurn[], t: Messages): Paragraph[] {
  const {summary} = t.coach;
  if (turns.length === 0) return [{text: t.review.empty}];
  const ungraded = turns.filter(({mark}) => mark === 'breaks').map(({row}) => row);
  if (ungraded.length > 0) return [{text: summary.ungraded(ungraded)}];
  const cost = turns.reduce((sum, {figures}) => sum + (figures.cost ?? Number.NaN), 0);
  const distance = Number.isNaN(cost)
    ? ''
    : cost < 0.005
      ? summary.perfect
      : summary.behind(formatGuesses(cost));
  if (turns.at(-1)?.mark !== 'found') return [{text: summary.notFound(distance)}];
  return [{text: summary.praise, tone: 'strong'}, {text: summary.found(distance)}];
}

/** For the ending of a game that had the method in view. */
export function methodNews({game, showsMethod}: Match, t: Messages): string {
  return showsMethod && outcome(game) === 'won' && turnsTaken(game) > 1 && fittedEveryRow(game)
    ? t.coach.keptMethod
    : '';
}

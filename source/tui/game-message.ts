// What the playing screen says under its board.

import {isPuzzle, mainBoard, positionOf} from '../engine/game.js';
import {isScoredByHand} from '../engine/modes.js';
import type {Messages} from '../i18n/en/index.js';
import {countsInStatistics} from '../match/match.js';
import type {TaughtReview} from '../solver/lesson.js';
import {contextOf, findScreen, lookedBackOn, phaseOf} from '../state/context.js';
import {type GameEvent, isRefusal} from '../state/events.js';
import type {State} from '../state/state.js';
import {dailyNews} from '../text/daily.js';
import {describeEvent, describeWarning, whoseTurn} from '../text/describe.js';
import {describeEnding} from '../text/ending.js';
import {type Paragraph, sentences} from '../text/format.js';
import type {Glyphs} from '../text/glyphs.js';
import {hintParagraphs} from '../text/hints.js';
import {lessonParagraphs, reviewKey, reviewSum} from '../text/review.js';
import {scoreInWords} from '../text/rows.js';

export function gameMessage(state: State, t: Messages): Paragraph[] {
  const warnings = state.events
    .filter((event) => event.type === 'warning')
    .map((event): Paragraph => ({text: describeWarning(event.warning, t), tone: 'alarm'}));
  return [...warnings, ...mainMessage(state, t)];
}

export function problemMessage(state: State): Paragraph[] {
  const rejected = state.events.find(isRefusal);
  return rejected ? [{text: describeEvent(rejected, state) ?? '', tone: 'alarm'}] : [];
}

function mainMessage(state: State, t: Messages): Paragraph[] {
  const context = contextOf(state);
  if (context === 'confirm') return [{text: questionOf(state, t), tone: 'alarm'}];
  if (context === 'notes' && !state.events.some(({type}) => type === 'deduced'))
    return [{text: t.notes.help}];

  const problem = problemMessage(state);
  if (problem.length > 0) return problem;
  if (context === 'telling') return [{text: t.tellPrompt}];
  if (context === 'scoring' && state.selectedRow) return [{text: t.fixPrompt}];

  const isResumed = state.events.some((event) => event.type === 'start' && event.resumed);
  if (context === 'over') return endingMessage(state, isResumed, t);
  const news = state.events.flatMap((event) => paragraphsOf(event, state, isResumed, t));
  return [...news, {text: whoseTurn(state.match.game, t), tone: 'accent'}];
}

function paragraphsOf(event: GameEvent, state: State, isResumed: boolean, t: Messages): Paragraph[] {
  if (
    event.type === 'warning' ||
    (event.type === 'scored' && (isResumed || isScoredByHand(mainBoard(state.match.game))))
  )
    return [];
  if (event.type === 'scored' && event.by === 'computer') {
    return [{text: t.computerScored(event.guess, event.score), tone: 'dim'}];
  }
  if (event.type === 'deduced' || event.type === 'advised' || event.type === 'suggested') {
    const invitation = event.type === 'suggested' ? t.enterTakes : t.enterPlays;
    return hintParagraphs(event, positionOf(state.match.game), t, state.suggestion && invitation);
  }
  const text = describeEvent(event, state);
  if (['last-chance', 'checked', 'verdict', 'daily-due'].includes(event.type))
    return [{text: text ?? '', tone: 'accent'}];
  if (event.type !== 'start') return [{text: text ?? ''}];
  const {game} = state.match;
  const firstStep = phaseOf(state) === 'guessing' ? t.howToGuess : '';
  const rows = isPuzzle(game)
    ? game.given.map(({score}, index) => ({text: t.puzzle.row(index + 1, scoreInWords(score, t))}))
    : [];
  return [{text: text ?? ''}, ...rows, {text: isResumed ? t.afresh.key : firstStep, tone: 'dim'}];
}

function endingMessage(state: State, isResumed: boolean, t: Messages): Paragraph[] {
  const {game} = state.match;
  return [
    ...describeEnding(game, t).details.map((text) => ({text})),
    {text: isResumed ? t.dailyDone : ''},
    ...state.events
      .filter(({type}) => type === 'strict-ignored' || type === 'verdict')
      .map((event) => ({text: describeEvent(event, state) ?? ''})),
    {text: dailyNews(state, t)},
    {text: isPuzzle(game) ? t.puzzle.readOn.key : ''},
    {text: t.playAgain},
  ];
}

function questionOf(state: State, t: Messages): string {
  const isGivingUp = findScreen(state, 'confirm')?.action.name === 'giveUp';
  const counts = countsInStatistics(state.match);
  return sentences(
    t,
    isGivingUp ? t.confirm.giveUp : t.confirm.discard,
    counts && t.confirm.loss,
    t.aside('y/n'),
  );
}

/** The lesson, or the sum and what its figures mean. */
export function reviewSummary(state: State, review: TaughtReview, t: Messages, glyphs: Glyphs): Paragraph[] {
  const {match, board} = lookedBackOn(state);
  if (!findScreen(state, 'review')?.showsFigures)
    return lessonParagraphs(review, positionOf(match.game, board), t);
  return [{text: reviewSum(review, t, glyphs), tone: 'strong'}, {text: reviewKey(review, t)}];
}

// What the playing screen says under its board.

import {mainBoard, rivalBoard} from '../engine/game.js';
import {isScoredByHand} from '../engine/modes.js';
import type {Messages} from '../i18n/en/index.js';
import {countsInStatistics} from '../match/match.js';
import type {TaughtReview} from '../solver/lesson.js';
import {contextOf, findScreen, phaseOf} from '../state/context.js';
import type {GameEvent} from '../state/events.js';
import {reviewOf} from '../state/reviews.js';
import type {State} from '../state/state.js';
import {describeEvent, describeWarning, whoseTurn} from '../text/describe.js';
import {describeEnding} from '../text/ending.js';
import type {Paragraph} from '../text/format.js';
import {formatGuesses, sentences} from '../text/format.js';
import type {Glyphs} from '../text/glyphs.js';
import {hintParagraphs} from '../text/reasoning.js';
import {lessonText, reviewHeadline} from '../text/review.js';

export function gameMessage(state: State, t: Messages): Paragraph[] {
  const warnings = state.events
    .filter((event) => event.type === 'warning')
    .map((event): Paragraph => ({text: describeWarning(event.warning, t), tone: 'alarm'}));
  return [...warnings, ...mainMessage(state, t)];
}

export function problemMessage(state: State): Paragraph[] {
  const rejected = state.events.find(({type}) => type === 'rejected');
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
    return hintParagraphs(event, state.match.game.rules, t, state.suggestion && invitation);
  }
  const text = describeEvent(event, state);
  if (event.type !== 'start') return [{text: text ?? ''}];
  const firstStep = phaseOf(state) === 'guessing' ? t.howToGuess : '';
  return [{text: text ?? ''}, {text: isResumed ? t.afresh.key : firstStep, tone: 'dim'}];
}

function endingMessage(state: State, isResumed: boolean, t: Messages): Paragraph[] {
  const {game} = state.match;
  const par = mainBoard(game).secret && !rivalBoard(game) && reviewOf(state, mainBoard(game))?.par;
  const parText = par ? t.board.par(formatGuesses(par)) : '';
  return [
    ...describeEnding(game, t).details.map((text) => ({text})),
    {text: isResumed ? t.dailyDone : parText},
    {text: state.events.some(({type}) => type === 'strict-ignored') ? t.notices['strict-ignored'] : ''},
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

/** The lesson first, and the sum second. */
export function reviewSummary(
  {analysis, match}: State,
  review: TaughtReview,
  t: Messages,
  glyphs: Glyphs,
): Paragraph[] {
  const {lesson, reasoning = ''} = lessonText(review, (analysis?.match ?? match).game.rules, t);
  const paragraphs: Paragraph[] = [
    {text: lesson, tone: 'strong'},
    {text: reasoning},
    {text: reviewHeadline(review, t, glyphs), tone: 'dim'},
  ];
  return paragraphs.filter(({text}) => text !== '');
}

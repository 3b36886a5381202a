// The review of a game, which may be a past one.

import type {TaughtReview} from '../../coach/lesson.js';
import type {ReviewedTurn} from '../../coach/review.js';
import {wrapIndex} from '../../engine/arrays.js';
import {isPuzzle, mainBoard, reviewedBoards} from '../../engine/game.js';
import type {Match} from '../../match/match.js';
import {hasBook} from '../../solver/book/coverage.js';
import {findScreen} from '../context.js';
import {reviewOf, shownReview} from '../shown-review.js';
import type {Screen, State} from '../state.js';
import {shownSteps} from '../stepping.js';
import {cancelRequest, closeScreen, openScreen, request, updateScreen, withEffect} from '../updates.js';

/** Asks the solver to review a match, unless it has done so or is at it. */
export function analyse(state: State, match: Match): State {
  const {analysis, pendingRequest} = state;
  if (analysis?.match.game === match.game && (analysis.reviews || pendingRequest.waiting === 'review'))
    return state;
  const {rules, strict, given} = match.game;
  // A puzzle's answer is no guess to grade: its review is the way to it.
  const boards = isPuzzle(match.game) ? [given] : reviewedBoards(match.game).map(({clues}) => clues);
  return request({...state, analysis: {match}}, {type: 'review', rules, strict, given: given.length, boards});
}

/** Puts something off until this game's review is there, if it is quick to make and not there yet. */
export function awaitReview(state: State, next: 'again' | 'end'): State | undefined {
  const {match} = state;
  if (!hasBook(match.game.rules) || reviewOf(state, mainBoard(match.game))) return undefined;
  const {pendingRequest, analysis, ...asked} = analyse(state, match);
  return {
    ...asked,
    analysis: {...analysis, match, next},
    pendingRequest: {...pendingRequest, over: state.screens.at(-1)?.name},
  };
}

export function openReview(state: State, match: Match): State {
  const screen: Screen = isPuzzle(match.game)
    ? {name: 'solution', step: 0}
    : {name: 'review', row: 1, board: 0};
  return showReviews(analyse(openScreen(state, screen), match));
}

export function receiveTurn({analysis, ...state}: State, turn: ReviewedTurn): State {
  return {...state, analysis: analysis && {...analysis, graded: [...(analysis.graded ?? []), turn]}};
}

export function receiveReviews(state: State, reviews: TaughtReview[]): State {
  return showReviews({...state, analysis: state.analysis && {match: state.analysis.match, reviews}});
}

function showReviews(state: State): State {
  const {match, reviews} = state.analysis ?? {};
  const walkthrough = findScreen(state, 'solution') && reviews?.[0].walkthrough;
  if (walkthrough) return withEffect(state, {type: 'announce', event: {type: 'solution', walkthrough}});
  if (!match || !reviews || !findScreen(state, 'review')) return state;
  const boards = reviewedBoards(match.game);
  const announced = reviews.reduce(
    (next, review, index) =>
      withEffect(next, {type: 'announce', event: {type: 'review', review, board: boards[index]}}),
    state,
  );
  return showBoard(announced, 0);
}

/** A review opens on the turn that there is most to learn from. */
function showBoard(state: State, board: number): State {
  const {turns = [], lesson} = state.analysis?.reviews?.[board] ?? {};
  const index = turns.findIndex(({row}) => row === lesson?.row);
  return updateScreen(state, 'review', () => ({board, row: Math.max(0, index) + 1}));
}

export function moveInReview(state: State, {step}: {step: number}): State {
  const turns = shownReview(state)?.turns.length || 1;
  return updateScreen(state, 'review', ({row}) => ({row: wrapIndex(row - 1 + step, turns) + 1}));
}

export function moveInSolution(state: State, {step}: {step: number}): State {
  const steps = shownReview(state)?.walkthrough?.deductions.flatMap(shownSteps).length ?? 1;
  return updateScreen({...state, messagePage: 0}, 'solution', (screen) => ({
    step: Math.max(0, Math.min(steps - 1, screen.step + step)),
  }));
}

export function showOtherBoard(state: State): State {
  return state.analysis?.reviews?.length === 2
    ? showBoard(state, findScreen(state, 'review')?.board === 0 ? 1 : 0)
    : state;
}

/** The screen that still wants the review will ask for it again. */
export function stopAnalysis(state: State): State {
  return state.pendingRequest.waiting === 'review' ? cancelRequest(state) : state;
}

export function closeReview(state: State): State {
  return closeScreen(state.analysis?.match.game === state.match.game ? state : stopAnalysis(state));
}

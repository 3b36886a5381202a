// The review of a game, which may be a past one.

import type {TaughtReview} from '../../coach/lesson.js';
import {buildOfTurn} from '../../coach/tips.js';
import type {ReviewedTurn} from '../../coach/turn.js';
import {isSameData, wrapIndex} from '../../engine/arrays.js';
import {due, type Game, isPuzzle, mainBoard, reviewedBoards, turnsTaken} from '../../engine/game.js';
import {hintedRows} from '../../engine/kept-hints.js';
import type {Match} from '../../match/match.js';
import type {PlayedBoards} from '../../requests/requests.js';
import {findScreen} from '../context.js';
import {shownReview} from '../shown-review.js';
import type {Screen, State} from '../state.js';
import {shownSteps} from '../stepping.js';
import {
  cancelRequest,
  closeScreen,
  openScreen,
  request,
  updateScreen,
  withEffect,
  withFetched,
  withUi,
} from '../updates.js';

/** Asks the solver to review a match, unless it has done so or is at it. */
function analyse(state: State, match: Match): State {
  const {analysis} = state.fetched;
  if (analysis?.match.game === match.game && (analysis.reviews || state.pendingRequest.waiting === 'review'))
    return state;
  return request(withFetched(state, {analysis: {match}}), {type: 'review', ...playedBoardsOf(match.game)});
}

function playedBoardsOf(game: Game): PlayedBoards {
  const {rules, strict, given} = game;
  // A puzzle has no guesses to grade. Its review is the solution of its given rows.
  const boards = isPuzzle(game) ? [given] : reviewedBoards(game).map(({clues}) => clues);
  return {rules, strict, given: given.length, hinted: hintedRows(mainBoard(game)), boards};
}

/** Has each new row reviewed while the game goes on, and the whole game once its ending is in view. */
export function reviewingAhead(state: State, previous?: State): State {
  const {match, ui, pendingRequest, effects} = state;
  if (!state.reviewsUnasked) return state;
  if (!due(match.game)) {
    // It must not take the place of a request for the next game.
    const isBusy = pendingRequest.waiting || effects.some(({type}) => type === 'open');
    return ui.screens.length > 0 || isBusy ? state : analyse(state, match);
  }
  if (match.game === previous?.match.game || isPuzzle(match.game) || turnsTaken(match.game) === 0)
    return state;
  const boards = playedBoardsOf(match.game);
  const isNews = !previous || !isSameData(boards, playedBoardsOf(previous.match.game));
  return isNews ? withEffect(state, {type: 'prepare', boards}) : state;
}

export function openReview(state: State, match: Match): State {
  const screen: Screen = isPuzzle(match.game)
    ? {name: 'solution', step: 0}
    : {name: 'review', row: 1, board: 0};
  return showReviews(analyse(openScreen(state, screen), match));
}

export function receiveTurn(state: State, turn: ReviewedTurn): State {
  const {analysis} = state.fetched;
  return withFetched(state, {
    analysis: analysis && {...analysis, graded: [...(analysis.graded ?? []), turn]},
  });
}

export function receiveReviews(state: State, reviews: TaughtReview[]): State {
  const {analysis} = state.fetched;
  return showReviews(withFetched(state, {analysis: analysis && {match: analysis.match, reviews}}));
}

function showReviews(state: State): State {
  const {match, reviews} = state.fetched.analysis ?? {};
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

/** A review opens on the lesson's turn, or else on the last. */
function showBoard(state: State, board: number): State {
  const {turns = [], lesson} = state.fetched.analysis?.reviews?.[board] ?? {};
  const row = turns.findIndex((turn) => turn.row === lesson?.row) + 1 || turns.length || 1;
  return updateScreen(state, 'review', () => ({board, row, step: 0}));
}

export function moveInReview(state: State, {step}: {step: number}): State {
  const turns = shownReview(state)?.turns.length || 1;
  return updateScreen(withUi(state, {messagePage: 0}), 'review', ({row}) => ({
    row: wrapIndex(row - 1 + step, turns) + 1,
    step: 0,
  }));
}

/** Step 0 is the guess that was played, and the build follows it. */
export function moveInLesson(state: State, {step: by}: {step: number}): State {
  return updateScreen(withUi(state, {messagePage: 0}), 'review', ({row, step = 0}) => {
    const steps = buildOfTurn(shownReview(state)?.turns.at(row - 1))?.length ?? 0;
    return {step: Math.max(0, Math.min(steps, step + by))};
  });
}

export function moveInSolution(state: State, {step}: {step: number}): State {
  const steps = shownReview(state)?.walkthrough?.deductions.flatMap(shownSteps).length ?? 1;
  return updateScreen(withUi(state, {messagePage: 0}), 'solution', (screen) => ({
    step: Math.max(0, Math.min(steps - 1, screen.step + step)),
  }));
}

export function showOtherBoard(state: State): State {
  return state.fetched.analysis?.reviews?.length === 2
    ? showBoard(state, findScreen(state, 'review')?.board === 0 ? 1 : 0)
    : state;
}

/** Frees the solver. The review is asked for again when it is next shown. */
export function stopAnalysis(state: State): State {
  return state.pendingRequest.waiting === 'review' ? cancelRequest(state) : state;
}

export function closeReview(state: State): State {
  return closeScreen(state.fetched.analysis?.match.game === state.match.game ? state : stopAnalysis(state));
}

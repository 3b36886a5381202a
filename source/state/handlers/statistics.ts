import {mainBoard} from '../../engine/game.js';
import {countsInStatistics, type Match} from '../../match/match.js';
import {areGraded, gamesToGrade, hasCost} from '../../match/progress.js';
import {contextOf, findScreen} from '../context.js';
import {reviewOf} from '../shown-review.js';
import type {State} from '../state.js';
import {openScreen, updateScreen, withEffect, withFetched} from '../updates.js';
import {openReview, stopAnalysis} from './review.js';

function countGames(state: State): State {
  return state.fetched.isCounted ? state : withEffect(withFetched(state, {isCounted: true}), {type: 'count'});
}

/** Counting reads every saved game, so an ending asks for it only once its lesson is there. */
export function countingAhead(state: State): State {
  const {match, effects} = state;
  const isWanted =
    state.reviewsUnasked && countsInStatistics(match) && reviewOf(state, mainBoard(match.game));
  return isWanted && !effects.some(({type}) => type === 'open') ? countGames(state) : state;
}

/** Each game is asked for once. */
export function grade(state: State, games: Match[]): State {
  const {graded} = state.fetched;
  const matches = games.filter((match) => hasCost(match) && !graded.includes(match.id));
  if (matches.length === 0) return state;
  return withEffect(withFetched(state, {graded: [...graded, ...matches.map(({id}) => id)]}), {
    type: 'grade',
    matches,
  });
}

export function openStatistics(state: State): State {
  return showStatistics(countGames(openScreen(stopAnalysis(state), {name: 'stats', row: 1})));
}

/** They are announced once their games have been counted, and then graded. */
export function showStatistics(state: State): State {
  const {statistics, costs} = state.fetched;
  if (!statistics || contextOf(state) !== 'stats') return state;
  const games = gamesToGrade(statistics.history);
  return areGraded(games, costs)
    ? withEffect(state, {type: 'announce', event: {type: 'statistics', statistics}})
    : grade(state, games);
}

export function moveInStatistics(state: State, {step}: {step: number}): State {
  const games = state.fetched.statistics?.listed.length ?? 0;
  return updateScreen(state, 'stats', ({row}) => ({row: Math.max(1, Math.min(games, row + step))}));
}

export function reviewChosenGame(state: State): State {
  const match = state.fetched.statistics?.listed[(findScreen(state, 'stats')?.row ?? 1) - 1];
  return match ? openReview(state, match) : state;
}

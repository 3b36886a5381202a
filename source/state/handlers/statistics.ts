import {rivalBoard} from '../../engine/game.js';
import {countsInStatistics, type Match} from '../../match/match.js';
import {hasCost, isGraded} from '../../match/progress.js';
import {contextOf, findScreen} from '../context.js';
import type {State} from '../state.js';
import {openScreen, updateScreen, withEffect, withFetched} from '../updates.js';
import {openReview, stopAnalysis} from './review.js';

function countGames(state: State): State {
  return state.fetched.isCounted ? state : withEffect(withFetched(state, {isCounted: true}), {type: 'count'});
}

/** Counting reads every saved game, so an ending asks for it only where there is room for the result. */
export function countingAhead(state: State): State {
  const {match, hasRoomForProgress, effects} = state;
  const showsProgress = hasRoomForProgress && countsInStatistics(match) && !rivalBoard(match.game);
  return showsProgress && contextOf(state) === 'over' && !effects.some(({type}) => type === 'open')
    ? countGames(state)
    : state;
}

export function grade(state: State, games: Match[]): State {
  const matches = games.filter((match) => hasCost(match) && !(match.id in state.fetched.costs));
  return matches.length > 0 ? withEffect(state, {type: 'grade', matches}) : state;
}

export function openStatistics(state: State): State {
  return showStatistics(countGames(openScreen(stopAnalysis(state), {name: 'stats', row: 1})));
}

export function showStatistics(state: State): State {
  const {statistics} = state.fetched;
  return statistics && contextOf(state) === 'stats' && isGraded(statistics.history, state.fetched.costs)
    ? withEffect(state, {type: 'announce', event: {type: 'statistics', statistics}})
    : state;
}

export function moveInStatistics(state: State, {step}: {step: number}): State {
  const games = state.fetched.statistics?.listed.length ?? 0;
  return updateScreen(state, 'stats', ({row}) => ({row: Math.max(1, Math.min(games, row + step))}));
}

export function reviewChosenGame(state: State): State {
  const match = state.fetched.statistics?.listed[(findScreen(state, 'stats')?.row ?? 1) - 1];
  return match ? openReview(state, match) : state;
}

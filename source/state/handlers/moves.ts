import {due, type Game, type Move, mainBoard, turnsTaken} from '../../engine/game.js';
import {applyMove, type MoveProblem} from '../../engine/move.js';
import {parseScore} from '../../engine/notation/score.js';
import {holding, retryHeldRows} from '../../match/held-rows.js';
import type {Match} from '../../match/match.js';
import {emptyBox} from '../box.js';
import {takesDraft} from '../context.js';
import {type GameEvent, leftOutEvents, scoredRows} from '../events.js';
import type {State} from '../state.js';
import {emit, newTurn, reject, request, withMatch, withUi} from '../updates.js';
import {proceed} from './course.js';

/** Plays a person's move. A refused guess stays in the box to be corrected. Anything else is quicker typed anew. */
export function humanMove(state: State, move: Move, event?: GameEvent): State {
  const game = applyMove(state.match.game, move);
  if (game.ok) return afterHumanMove(state, game.value, event);
  if (game.problem.reason === 'ruled-out') return reject(withMiss(state), game.problem);
  const emptied = takesDraft(state) ? state : withUi(state, {box: emptyBox});
  return reject(holdIfContradicted(emptied, move, game.problem), game.problem);
}

/** A score that contradicts the others is held, since the mistake may be in one of those. */
export function holdIfContradicted(state: State, move: Move, {reason}: MoveProblem): State {
  const {match} = state;
  if (move.type !== 'answer' || reason !== 'contradiction') return state;
  const score = parseScore(match.game.rules, move.score);
  return score.ok ? withMatch(state, {...match, held: holding(match, score.value)}) : state;
}

/** The `event` is said in place of the rows that the move has scored. */
export function afterHumanMove(state: State, played: Game, event?: GameEvent): State {
  const {game, held, leftOut, refusal} = retryHeldRows(state.match, played);
  const news: GameEvent[] = event ? [event, ...rowsSince(played, game)] : rowsSince(state.match.game, game);
  if (refusal) news.push({type: 'rejected', problem: refusal});
  return advance(newTurn(state), {...state.match, game, held}, [...leftOutEvents(leftOut), ...news]);
}

function rowsSince(before: Game, game: Game): GameEvent[] {
  return scoredRows(game).slice(scoredRows(before).length);
}

/** In a puzzle, an answer that a row rules out counts as a try. */
function withMiss(state: State): State {
  const game = applyMove(state.match.game, {type: 'miss'});
  return game.ok
    ? withMatch(withUi(state, {box: emptyBox, hint: undefined}), {...state.match, game: game.value})
    : state;
}

export function computerMove(state: State, move: Move): State {
  const game = applyMove(state.match.game, move);
  if (!game.ok) throw new Error(`The computer's move was refused: ${game.problem.reason}`);
  return advance(state, {...state.match, game: game.value}, rowsSince(state.match.game, game.value));
}

function advance(state: State, match: Match, news: GameEvent[]): State {
  const {game} = match;
  const next = news.reduce(emit, withMatch(state, match));
  const isFirstTurn = turnsTaken(state.match.game) === 0 && turnsTaken(game) === 1;
  if (match.practice?.kind !== 'retry' || !isFirstTurn) return proceed(next);
  const {rules, strict, given} = game;
  return request(next, {type: 'verdict', rules, strict, given: given.length, clues: mainBoard(game).clues});
}

export function hide(state: State, secret: string, isDrawn: boolean): State {
  const by = due(state.match.game)?.by ?? 'human';
  return humanMove(state, {type: 'hide', secret}, {type: 'hidden', by, drawn: isDrawn ? secret : undefined});
}

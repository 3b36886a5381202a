// Moves, and what follows from them.

import type {ReviewedTurn} from '../../coach/turn.js';
import {
  due,
  type Game,
  isPuzzle,
  isSolved,
  isUnset,
  type Move,
  mainBoard,
  positionOf,
  turnsTaken,
  winningBoard,
} from '../../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere} from '../../engine/modes.js';
import {applyMove, type MoveProblem} from '../../engine/move.js';
import {parseScore} from '../../engine/notation/score.js';
import {holding, retryHeldRows} from '../../match/held-rows.js';
import {isSaved, levelIn, type Match} from '../../match/match.js';
import {emptyBox} from '../box.js';
import {isInProgress, phaseOf} from '../context.js';
import {type GameEvent, leftOutEvents, scoredRows} from '../events.js';
import type {Opened, State} from '../state.js';
import {emit, newTurn, reject, request, withEffect, withTurn} from '../updates.js';
import {openReview} from './review.js';

export function begin(state: State, {match, resumed, strictIgnored, isDailyDue, isNewcomer}: Opened): State {
  const events: GameEvent[] = [{type: 'start', resumed}];
  if (strictIgnored) events.push({type: 'strict-ignored'});
  if (match.isReplay) events.push({type: 'replay'});
  if (isInProgress(state) && isSaved(state.match) && state.match.id !== match.id) events.push({type: 'kept'});
  // What was said and opened while this game was on its way is still there.
  const wasUnset = isUnset(state.match.game);
  if (isDailyDue || (wasUnset && state.turn.events.some(({type}) => type === 'daily-due')))
    events.push({type: 'daily-due'});
  const screens = state.turn.screens.filter(
    ({name}) =>
      name === 'help' ||
      (name === 'menu' && wasUnset && isPuzzle(match.game) && state.pendingRequest.over !== name),
  );

  const visit = {earlierNotes: {}, isNewcomer, wasOver: !due(match.game)};
  const opened = withTurn(newTurn({...state, match, visit}), {screens});
  const saved = isPuzzle(match.game) ? withMatch(opened, match) : opened;
  return proceed([...events, ...scoredRows(match.game)].reduce(emit, saved));
}

/** The save comes before anything that is said, so that a move is on disk before it is shown. */
export function withMatch(state: State, match: Match): State {
  const changed = {...state, match};
  return isSaved(match) || isSaved(state.match) ? withEffect(changed, {type: 'save', match}) : changed;
}

/** Plays a person's move. A refused guess stays in the box to be corrected; a score is quicker typed anew. */
export function humanMove(state: State, move: Move, event?: GameEvent): State {
  const game = applyMove(state.match.game, move);
  if (game.ok) return afterHumanMove(state, game.value, event);
  if (game.problem.reason === 'ruled-out') return reject(withMiss(state), game.problem);
  const emptied = phaseOf(state) === 'scoring' ? withTurn(state, {box: emptyBox}) : state;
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
    ? withMatch(withTurn(state, {box: emptyBox, hint: undefined}), {...state.match, game: game.value})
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

/** Of the first guess of a turn that is played again. The game goes on once it is said. */
export function receiveVerdict(state: State, turn: ReviewedTurn): State {
  return proceed(emit(state, {type: 'verdict', turn}));
}

/** Ends the game, puts a guess or a suggestion to the player, or lets the computer think. */
function proceed(state: State): State {
  const {game, level} = state.match;
  const turn = due(game);
  // An ending speaks of the daily, which is on the disk.
  if (!turn) return state.match.practice ? finish(state) : withEffect(state, {type: 'look-up-daily'});

  const {waiting} = turn.board;
  const position = positionOf(game, turn.board);
  if (isPlayedElsewhere(turn.board) && !waiting) return request(state, {type: 'suggestion', ...position});
  if (isBetweenPeople(turn.board) && isSolved(game, mainBoard(game)))
    return emit(state, {type: 'last-chance'});
  if (turn.by !== 'computer') return repeatGuess(state);
  if (waiting) return request(state, {type: 'answer', ...position, guess: waiting});
  return request(state, {type: 'guess', ...position, level: levelIn(game.mode, level) ?? 'perfect'});
}

export function finish(state: State): State {
  const {game} = state.match;
  const winner = isBetweenPeople(mainBoard(game)) && winningBoard(game)?.guesser;
  const rounds = winner ? {...state.rounds, [winner]: (state.rounds[winner] ?? 0) + 1} : state.rounds;
  const ended = emit(
    withTurn({...state, rounds}, {screens: state.turn.screens.filter(({name}) => name === 'menu')}),
    {type: 'end'},
  );
  // A game elsewhere has no secret to reveal, so what it ends in is its review. A puzzle that is given up shows its reasoning.
  const board = mainBoard(game);
  const isReviewed = isPuzzle(game) ? game.givenUpBy : isPlayedElsewhere(board) && board.clues.length > 0;
  return isReviewed ? openReview(ended, state.match) : ended;
}

export function repeatGuess(state: State): State {
  const {clues, waiting} = mainBoard(state.match.game);
  return waiting ? emit(state, {type: 'guessed', turn: clues.length + 1, guess: waiting}) : state;
}

export function hide(state: State, secret: string, isDrawn: boolean): State {
  const by = due(state.match.game)?.by ?? 'human';
  return humanMove(state, {type: 'hide', secret}, {type: 'hidden', by, drawn: isDrawn ? secret : undefined});
}

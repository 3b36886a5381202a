// These names are promised to scripts: fields and events may be added, never changed.
import {isAssisted, outcome, revealedSecret} from '../engine/game.js';
import type {Review} from '../solver/review.js';
import type {Event} from '../state/events.js';
import {levelIn} from '../state/match.js';
import {scoredRows} from '../state/play.js';
import type {State} from '../state/state.js';
import {inWords} from './words.js';

/** The event as one object; nothing if the next event says it all. */
export function asJson(event: Event, state: State): object | undefined {
  const {game, date, level} = state.match;
  const message = (): string => inWords(event, state).join('\n');
  switch (event.type) {
    case 'start': {
      const {mode, rules, strict} = game;
      return {
        event: 'start',
        mode,
        rules,
        resumed: event.resumed,
        date,
        strict: strict || undefined,
        level: levelIn(mode, level),
      };
    }
    case 'scored':
      return {event: 'scored', ...rowOf(event)};
    case 'guessed':
      return {event: 'guess', turn: event.turn, guess: event.guess};
    case 'rejected':
      return {event: 'rejected', reason: event.rejection.reason, ...detailsOf(event), message: message()};
    case 'deduced':
      return {event: 'hint', fact: event.deduction, message: message()};
    case 'advised':
      return {
        event: 'hint',
        guess: event.advice.guess,
        exact: event.advice.exact,
        probe: event.advice.probe,
        message: message(),
      };
    case 'corrections':
      return {event: 'corrections', rows: event.rows};
    case 'history':
      return {event: 'history', turns: scoredRows(game).map(rowOf)};
    case 'review':
      return {event: 'review', ...reviewAsJson(event.review)};
    case 'end': {
      const turns = game.boards[0].clues.length;
      return {
        event: 'end',
        result: outcome(game),
        turns,
        secret: revealedSecret(game) ?? null,
        assisted: isAssisted(game),
      };
    }
    case 'fixed':
    case 'undone':
      return undefined;
    default:
      return {event: 'notice', message: message()};
  }
}

function rowOf({by, turn, guess, score}: Extract<Event, {type: 'scored'}>): object {
  return {by, turn, guess, score};
}

function detailsOf({rejection}: Extract<Event, {type: 'rejected'}>): object {
  if (rejection.reason === 'contradiction') return {suspects: rejection.suspects};
  return rejection.reason === 'ruled-out' ? {row: rejection.row, score: rejection.score} : {};
}

export function reviewAsJson({par, turns}: Review): object {
  return {par, turns: turns.map(({groups: _, ...turn}) => turn)};
}

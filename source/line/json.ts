// These names are promised to scripts: fields and events may be added, never changed.

import type {GuessHint} from '../coach/guess-hint.js';
import {isOneOf} from '../engine/arrays.js';
import {
  isAssisted,
  mainBoard,
  outcome,
  positionOf,
  revealedSecret,
  triesOf,
  winningBoard,
} from '../engine/game.js';
import {isBetweenPeople} from '../engine/modes.js';
import {messagesFor} from '../i18n/index.js';
import {levelIn} from '../match/match.js';
import type {Advice} from '../solver/advice.js';
import {type GameEvent, scoredRows} from '../state/events.js';
import type {State} from '../state/state.js';
import {describeEvent} from '../text/events.js';
import {
  buildAsJson,
  checkAsJson,
  clueAsJson,
  correctionAsJson,
  factAsJson,
  reviewAsJson,
  rulesAsJson,
  statisticsAsJson,
  stepsAsJson,
} from './json-shapes.js';
import {eventAsText} from './plain.js';

/** The event as one object; nothing if the next event says it all. */
export function eventAsJson(event: GameEvent, state: State): object | undefined {
  const {game, date, level, difficulty} = state.match;
  const message = (): string => eventAsText(event, state).join('\n');
  switch (event.type) {
    case 'start': {
      const {mode, rules, strict} = game;
      return {
        event: 'start',
        mode,
        rules: rulesAsJson(rules),
        resumed: event.resumed,
        date,
        strict: strict || undefined,
        level: difficulty ?? levelIn(mode, level),
        given: game.given.length > 0 ? game.given.map(clueAsJson) : undefined,
      };
    }
    case 'scored':
      return {event: 'scored', ...rowOf(event)};
    case 'guessed':
      return {event: 'guess', turn: event.turn, guess: event.guess};
    case 'rejected':
      return {event: 'rejected', reason: event.problem.reason, ...detailsOf(event), message: message()};
    case 'deduced':
      return deductionAsJson(event, state);
    case 'checked':
      return {event: 'checked', ...checkAsJson(event.draft, game), message: describeEvent(event, state)};
    case 'advised': {
      const {guess, exact, isTest: probe, certain} = scriptsAdvice(event);
      return {
        event: 'hint',
        guess,
        exact,
        probe,
        certain: certain || undefined,
        kept: event.own?.kept,
        build: event.build && buildAsJson(event.build, messagesFor(state.settings)),
        message: describeEvent(event, state),
      };
    }
    case 'suggested': {
      const {guess, exact, isTest: probe, possible} = event.advice;
      return {event: 'suggestion', guess, exact, probe, possible, message: message()};
    }
    case 'corrections':
      return {event: 'corrections', rows: event.rows.map(correctionAsJson)};
    case 'statistics':
      return {event: 'stats', ...statisticsAsJson(event.statistics, state.fetched.costs)};
    case 'history':
      return {event: 'history', turns: scoredRows(game).map(rowOf)};
    case 'review':
      return {
        event: 'review',
        by: isBetweenPeople(event.board) ? event.board.guesser : undefined,
        ...reviewAsJson(event.review, game, event.board, messagesFor(state.settings)),
      };
    case 'verdict':
      return {
        event: 'notice',
        verdict: event.turn.figures.verdict,
        better: isOneOf(event.turn.figures.verdict, null, 'best')
          ? undefined
          : (event.turn.slip?.instead ?? event.turn.advice.guess),
        message: message(),
      };
    case 'solution': {
      const steps = event.walkthrough.deductions.flatMap((each) =>
        stepsAsJson(each, positionOf(game), messagesFor(state.settings)),
      );
      return {event: 'notice', steps, message: message()};
    }
    case 'end':
      return {
        event: 'end',
        result: outcome(game),
        turns: triesOf(game),
        secret: revealedSecret(game) ?? null,
        assisted: isAssisted(game),
        ...(isBetweenPeople(mainBoard(game)) && {
          winner: winningBoard(game)?.guesser ?? null,
          secrets: game.boards.map(({secret}) => secret ?? null).reverse(),
        }),
      };
    case 'fixed':
    case 'undone':
      return undefined;
    default:
      return {event: 'notice', message: message()};
  }
}

/** Without a draft, a script is given the solver's own guess, even if it is a test that a player is spared. */
export function scriptsAdvice({advice, best, own}: GuessHint): Advice {
  return own ? advice : best;
}

function rowOf({by, turn, guess, score}: Extract<GameEvent, {type: 'scored'}>): object {
  return {by, turn, guess, score};
}

function detailsOf({problem}: Extract<GameEvent, {type: 'rejected'}>): object {
  if (problem.reason === 'contradiction') return {suspects: problem.suspects};
  return problem.reason === 'ruled-out' ? correctionAsJson(problem) : {};
}

/** Crosses and counts are no facts, and come as a notice. */
function deductionAsJson(event: Extract<GameEvent, {type: 'deduced'}>, state: State): object {
  const facts = event.deduction.facts.map(factAsJson);
  const shown = event.deduction.steps.filter(({kind}) => kind !== 'cite' || facts.length === 0);
  const steps = stepsAsJson(shown, positionOf(state.match.game), messagesFor(state.settings));
  const message = describeEvent(event, state);
  return facts.length > 0
    ? {event: 'hint', fact: facts[0], facts, steps, message}
    : {event: 'notice', steps, message};
}

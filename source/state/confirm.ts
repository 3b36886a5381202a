// Nothing throws a game away, or gives its secret away, without asking.

import {findChallenge} from '../engine/challenge.js';
import {mainBoard} from '../engine/game.js';
import {findRulesProblem, rulesKey} from '../engine/rules.js';
import {challengeSetup, classicSetup, notesOf, type Setup} from '../match/match.js';
import type {CommandName} from './commands.js';
import {contextOf, isInProgress} from './context.js';
import {chosenEntry, menuSetup} from './menu.js';
import {type Action, type Argument, command, type State} from './state.js';
import {nextHint} from './stepping.js';
import {closeScreen} from './updates.js';
/** The game that Enter would start from the menu, or from the prompt for a challenge code. */
export function setupToStart(state: State): Setup | undefined {
  const screen = state.screens.at(-1);
  if (screen?.name === 'enterCode') {
    const challenge = findChallenge(state.input);
    return challenge && challengeSetup(challenge);
  }
  if (screen?.name !== 'menu') return undefined;
  const [entry, setup] = [chosenEntry(screen), menuSetup(screen)];
  if (entry === 'daily') return {...classicSetup, origin: 'daily', strict: setup.strict};
  return entry === setup.mode && !findRulesProblem(setup.rules) ? setup : undefined;
}

/** Asking for the daily or the challenge that is in progress must not throw it away. */
export function isBeingPlayed(state: State, {origin, secret, rules}: Setup): boolean {
  const {game, date, startedOn} = state.match;
  if (!isInProgress(state) || origin !== state.match.origin || origin === 'random') return false;
  if (origin === 'daily') return date === startedOn;
  return secret === mainBoard(game).secret && rulesKey(rules) === rulesKey(game.rules);
}

function throwsGameAway(state: State, name: CommandName): boolean {
  const setup = name === 'start' || name === 'submit' ? setupToStart(state) : undefined;
  if (setup) return isInProgress(state) && !isBeingPlayed(state, setup);
  const startsAnother = name === 'new' || (name === 'retry' && state.match.practice?.kind !== 'retry');
  return name === 'giveUp' || (startsAnother && isInProgress(state));
}

/** What a key or a click on the full screen does: its command, which asks first if a game would be lost. */
export function guardedCommand(state: State, name: CommandName, argument?: Argument): Action {
  const action = command(name, argument);
  const spoils = name === 'hint' && nextHint(state) === 'secret';
  const wipes = name === 'clear' && Object.keys(notesOf(state.match)).length > 0;
  return spoils || wipes || throwsGameAway(state, name) ? {type: 'confirm', action} : action;
}

/** A question never waits for a later answer. */
export function withoutQuestion(state: State): State {
  return contextOf(state) === 'confirm' ? closeScreen(state) : state;
}

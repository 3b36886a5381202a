import {turnsTaken} from '../engine/game.js';
import {classicSetup, hasNotes, notesOf} from '../match/match.js';
import type {CommandName} from './commands.js';
import {contextOf} from './context.js';
import {draftToHint, spoilsSecret, stepsOn} from './hint-in-hand.js';
import {costsGame, isBeingPlayed, setupToStart} from './other-games.js';
import {type Action, type Argument, type CommandAction, command, type State} from './state.js';
import {closeScreen, openScreen, withEffect} from './updates.js';

// Nothing throws work away, or gives a secret away, without asking.

function throwsWorkAway(state: State, name: CommandName): boolean {
  const {match} = state;
  const setup = name === 'start' || name === 'submit' ? setupToStart(state) : undefined;
  if (setup) return !isBeingPlayed(state, setup) && costsGame(state, setup);
  if (name === 'clear') return Object.keys(notesOf(match)).length > 0;
  if (name !== 'retry') return name === 'giveUp' || (name === 'new' && costsGame(state));
  // A retry is about its first guess, so leaving it after that loses nothing.
  const isDrillOnly = match.practice?.kind === 'retry' && turnsTaken(match.game) < 2 && !hasNotes(match);
  return !isDrillOnly && costsGame(state, {...classicSetup, practice: {kind: 'given'}});
}

/** What a key or a click on the full screen does: its command, which asks first if work would be lost. */
export function guardedCommand(state: State, name: CommandName, argument?: Argument): Action {
  if (stepsOn(state, name)) return command('stepHint', {key: 'right'});
  const action = command(name, {text: textFor(state, name), ...argument});
  const spoils = name === 'hint' && spoilsSecret(state);
  return spoils || throwsWorkAway(state, name) ? {type: 'confirm', action} : action;
}

/** Two commands act on the box. */
function textFor(state: State, name: CommandName): string {
  if (name === 'hint') return draftToHint(state) ?? '';
  return name === 'submit' ? state.ui.box.text : '';
}

/** Any other key cancels a question, so that a later `y` cannot answer it by accident. */
export function withoutQuestion(state: State): State {
  return contextOf(state) === 'confirm' ? closeScreen(state) : state;
}

export function ask(state: State, action: CommandAction): State {
  return withEffect(openScreen(state, {name: 'confirm', action}), {
    type: 'announce',
    event: {type: 'question'},
  });
}

import {due, turnsTaken} from '../engine/game.js';
import {findInvitation} from '../match/invitation.js';
import {
  anotherLike,
  challengeCodeOf,
  classicSetup,
  hasNotes,
  isSaved,
  type Match,
  notesOf,
  resumes,
  type Setup,
} from '../match/match.js';
import type {CommandName} from './commands.js';
import {contextOf, isInProgress} from './context.js';
import {draftInBox, draftToHint, spoilsSecret, stepsOn} from './hint-in-hand.js';
import {chosenEntry, chosenSetup, type Menu} from './menu.js';
import {type Action, type Argument, type CommandAction, command, type State} from './state.js';
import {closeScreen, openScreen, withEffect} from './updates.js';

// What starting another game does to this one. Nothing throws work away, or gives a secret away, without asking.

/** The game that Enter would start from the menu, or from the prompt for a challenge code. */
export function setupToStart(state: State): Setup | undefined {
  const screen = state.turn.screens.at(-1);
  if (screen?.name === 'enterCode')
    return findInvitation(state.turn.box.text || (unfinishedCode(state) ?? ''));
  return screen?.name === 'menu' ? chosenSetup(screen, state.calendar.today) : undefined;
}

/** Of the challenge that is being played, or was last left unfinished. The friend's message may be long gone. */
export function unfinishedCode(state: State): string | undefined {
  const match = openGames(state).find(({origin}) => origin === 'challenge');
  return match && challengeCodeOf(match.game);
}

/** The game that is being played, if it is not over, and then the others that can be resumed. */
export function openGames({match, fetched}: State): Match[] {
  return [match, ...fetched.unfinished.filter(({id}) => id !== match.id)].filter(({game}) => due(game));
}

/** The game that the menu's chosen entry would go on with. */
export function chosenGame(state: State, menu: Menu): Match | undefined {
  const games = openGames(state);
  if (chosenEntry(menu) === 'enterCode') return games.find(({origin}) => origin === 'challenge');
  const setup = chosenSetup(menu, state.calendar.today);
  return games.find(
    (match) => setup && match.practice?.kind === setup.practice?.kind && resumes(setup, match),
  );
}

export function isBeingPlayed(state: State, setup: Setup): boolean {
  return isInProgress(state) && state.match.practice?.kind !== 'retry' && resumes(setup, state.match);
}

/** A begun game is lost if it is not saved, or if the next one takes its place. */
export function costsGame(state: State, next = anotherLike(state.match)): boolean {
  const {match, savesNothing = false} = state;
  if (!isInProgress(state)) return false;
  return savesNothing || !isSaved(match) || (!next.practice && resumes(next, match));
}

function throwsWorkAway(state: State, name: CommandName): boolean {
  const {match} = state;
  const setup = name === 'start' || name === 'submit' ? setupToStart(state) : undefined;
  if (setup) return !isBeingPlayed(state, setup) && costsGame(state, setup);
  if (name === 'clear') return Object.keys(notesOf(match)).length > 0;
  if (name !== 'retry') return name === 'giveUp' || (name === 'new' && costsGame(state));
  // The first guess of a retry is all that it asks for.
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

/** Three commands act on the box. */
function textFor(state: State, name: CommandName): string {
  if (name === 'hint') return draftToHint(state) ?? '';
  if (name === 'check') return draftInBox(state);
  return name === 'submit' ? state.turn.box.text : '';
}

/** A question never waits for a later answer. */
export function withoutQuestion(state: State): State {
  return contextOf(state) === 'confirm' ? closeScreen(state) : state;
}

export function ask(state: State, action: CommandAction): State {
  return withEffect(openScreen(state, {name: 'confirm', action}), {
    type: 'announce',
    event: {type: 'question'},
  });
}

// The games that can be started or resumed, and what that does to this one.

import {due} from '../engine/game.js';
import {findInvitation} from '../match/invitation.js';
import {anotherLike, challengeCodeOf, isSaved, type Match, resumes, type Setup} from '../match/match.js';
import {isInProgress} from './context.js';
import {chosenEntry, chosenSetup, type Menu} from './menu.js';
import type {State} from './state.js';

/** The game that Enter would start from the menu, or from the prompt for a challenge code. */
export function setupToStart(state: State): Setup | undefined {
  const screen = state.ui.screens.at(-1);
  if (screen?.name === 'enterCode') return findInvitation(state.ui.box.text || (unfinishedCode(state) ?? ''));
  return screen?.name === 'menu' ? chosenSetup(screen, state.calendar.today) : undefined;
}

/** The one that is being played, or was last left unfinished. */
function openChallenge(state: State): Match | undefined {
  return openGames(state).find(({origin}) => origin === 'challenge');
}

/** The code of the unfinished challenge, so that it can be resumed without the friend's message. */
export function unfinishedCode(state: State): string | undefined {
  const match = openChallenge(state);
  return match && challengeCodeOf(match.game);
}

/** The game that is being played, if it is not over, and then the others that can be resumed. */
export function openGames({match, fetched}: State): Match[] {
  return [match, ...fetched.unfinished.filter(({id}) => id !== match.id)].filter(({game}) => due(game));
}

/** The game that the menu's chosen entry would go on with. */
export function chosenGame(state: State, menu: Menu): Match | undefined {
  if (chosenEntry(menu) === 'enterCode') return openChallenge(state);
  const setup = chosenSetup(menu, state.calendar.today);
  return openGames(state).find(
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

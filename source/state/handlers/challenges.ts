import {encodeChallenge} from '../../engine/challenge.js';
import {parseCode} from '../../engine/code.js';
import type {Setup} from '../../match/match.js';
import {isBeingPlayed, setupToStart} from '../confirm.js';
import type {State} from '../state.js';
import {closeScreen, emitAlone, openScreen, reject} from '../updates.js';
import {startAnother} from './new-game.js';

export function makeChallenge(state: State, {rules, strict}: Setup): State {
  const secret = parseCode(rules, state.input);
  if (!secret.ok) return reject(state, secret.problem);
  const challengeCode = encodeChallenge({rules, strict, secret: secret.value});
  return emitAlone(openScreen(leavePrompt(state), {name: 'challengeCode', challengeCode}), {
    type: 'challenge',
    challengeCode,
  });
}

export function playChallenge(state: State): State {
  const setup = setupToStart(state);
  if (!setup) return reject(state, {reason: 'bad-code', code: state.input});
  return isBeingPlayed(state, setup) ? {...leavePrompt(state), screens: []} : startAnother(state, setup);
}

/** What was typed for a prompt, and said about it, is not meant for the game below. */
export function leavePrompt(state: State): State {
  return {...closeScreen(state), input: '', events: []};
}

import {encodeChallenge} from '../../engine/challenge.js';
import {parseCode} from '../../engine/code.js';
import type {Setup} from '../../match/match.js';
import {setupToStart} from '../confirm.js';
import {findScreen} from '../context.js';
import type {State} from '../state.js';
import {closeScreen, emitAlone, openScreen, reject} from '../updates.js';
import {switchTo} from './new-game.js';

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
  return switchTo(leavePrompt(state), setup);
}

/** What was typed for a prompt, and said about it, is not meant for the game below. */
export function leavePrompt(state: State): State {
  const prompt = findScreen(state, 'newChallenge') ?? findScreen(state, 'enterCode');
  return {...closeScreen(state), input: prompt?.typed ?? '', events: []};
}

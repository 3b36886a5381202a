import {encodeChallenge} from '../../engine/challenge.js';
import {parseCode} from '../../engine/code.js';
import {findInvitation} from '../../match/invitation.js';
import type {Setup} from '../../match/match.js';
import {boxOf, emptyBox} from '../box.js';
import {ask} from '../confirm.js';
import {findScreen} from '../context.js';
import {setupToStart} from '../other-games.js';
import {command, type State} from '../state.js';
import {closeScreen, emitAlone, openScreen, reject, withoutRefusal, withUi} from '../updates.js';
import {switchTo} from './new-game.js';

export function makeChallenge(state: State, {rules, strict}: Setup): State {
  const secret = parseCode(rules, state.ui.box.text);
  if (!secret.ok) return reject(withUi(state, {box: emptyBox}), secret.problem);
  const challengeCode = encodeChallenge({rules, strict, secret: secret.value});
  return emitAlone(openScreen(leavePrompt(state), {name: 'challengeCode', challengeCode}), {
    type: 'challenge',
    challengeCode,
  });
}

export function playChallenge(state: State): State {
  const setup = setupToStart(state);
  if (!setup) return reject(state, {reason: 'bad-code', code: state.ui.box.text});
  return refusalOfDate(state, setup) ?? switchTo(leavePrompt(state), setup);
}

export function offerInvitation(state: State, text: string): State {
  return refusalOfDate(state, findInvitation(text)) ?? ask(withoutRefusal(state), command('accept', {text}));
}

export function acceptInvitation(state: State, text: string): State {
  const setup = findInvitation(text);
  return setup ? switchTo(state, setup) : state;
}

function refusalOfDate(state: State, setup?: Setup): State | undefined {
  const {latest} = state.calendar;
  return setup?.date && setup.date > latest
    ? reject(state, {reason: 'future-date', date: setup.date, latest})
    : undefined;
}

/** What was typed for a prompt, and said about it, is not meant for the game below. */
export function leavePrompt(state: State): State {
  const prompt = findScreen(state, 'newChallenge') ?? findScreen(state, 'enterCode');
  return withUi(closeScreen(state), {box: boxOf(prompt?.typed ?? ''), events: []});
}

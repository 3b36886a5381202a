import {findChallenge} from '../engine/challenge.js';
import {normalize} from '../engine/notation/normalize.js';
import {isDay} from './calendar.js';
import {challengeSetup, classicSetup, type Setup} from './match.js';

/** The game that a friend's message offers: a challenge by its code, or a daily by its date. */
export function findInvitation(text: string): Setup | undefined {
  const [, date] = /1a2b daily (\d{4}-\d\d-\d\d)/i.exec(normalize(text).replace(/\s+/g, ' ')) ?? [];
  if (date) return isDay(date) ? {...classicSetup, origin: 'daily', date} : undefined;
  const challenge = findChallenge(text);
  return challenge && challengeSetup(challenge);
}

/** Where guesses are entered too, text with no letter is a guess, even if it spells a code. */
export function isInvitation(text: string): boolean {
  return /[a-z]/i.test(text) && findInvitation(text) !== undefined;
}

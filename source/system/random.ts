import {createHash, randomBytes, randomInt} from 'node:crypto';
import {type Code, codeAtIndex, type Random} from '../engine/code.js';
import {presets} from '../engine/rules.js';
import type {Day} from '../match/calendar.js';

export const random: Random = (bound) => randomInt(bound);

export function randomId(): string {
  return randomBytes(6).toString('hex');
}

/** The same for everyone, for good: neither the tag nor the way of drawing may change. */
export function dailySecret(day: Day): Code {
  const hash = createHash('sha256').update(`1a2b daily ${day}`).digest('hex');
  return codeAtIndex(presets.classic, BigInt(`0x${hash}`));
}

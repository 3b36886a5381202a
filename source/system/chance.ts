import {createHash, randomBytes, randomInt} from 'node:crypto';
import {type Code, drawSecret, type Random} from '../engine/code.js';
import {presets} from '../engine/rules.js';
import type {Day} from '../state/calendar.js';

export const random: Random = (bound) => randomInt(bound);

export function randomId(): string {
  return randomBytes(6).toString('hex');
}

/** The same for everyone, for good: neither the tag nor the way of drawing may change. */
export function dailySecret(day: Day): Code {
  let hash = BigInt(`0x${createHash('sha256').update(`1a2b daily ${day}`).digest('hex')}`);
  return drawSecret(presets.classic, (bound) => {
    const pick = Number(hash % BigInt(bound));
    hash /= BigInt(bound);
    return pick;
  });
}

import {packedFits} from '../../engine/clues.js';
import {type Packed, unpack} from '../../engine/code.js';
import {countScoreIds, type ScoreId, scorerFor, win} from '../../engine/packed-score.js';
import type {Rules} from '../../engine/rules.js';

/** Beyond four places, the scores no longer fit in a 16-bit set. */
export const longestSearchable = 4;

/** Codes with the same digits in another order are a family, of at most 4! members. */
export const familySlots = 24;

/** A code's number in the table: `family * familySlots + member`. */
export type Slot = number;

/** Every place holds one of a family's four digits, or none of them; a family's digits repeat in 8 ways. */
const patternCount = 5 ** 4 * 8;

/**
 * Every score of one set of rules. What a secret scores against a family depends only on where the
 * family's digits stand in it. Few such patterns exist, so their rows stay in the processor's cache.
 */
export class ScoreTable {
  readonly length: number;
  readonly scoreIds: number;
  readonly families: Packed[][];
  readonly slots = new Map<Packed, Slot>();
  /** By `secret * families.length + family`. */
  readonly patterns: Uint16Array;
  /** By `pattern * familySlots + member`. */
  readonly scores = new Uint8Array(patternCount * familySlots);
  /** The same, each score as a set with one bit. */
  readonly scoreBits = new Uint16Array(patternCount * familySlots);
  /** By `family * families.length + family`: one byte for each count of shared digits, 1 to 4. */
  readonly overlaps: Int32Array;
  /** By slot. Families stay whole even if the rules bar some of their members as guesses. */
  readonly isLegal: Uint8Array;

  private readonly familyDigits: string[];
  private readonly loaded = new Set<Slot>();
  private readonly filled = new Uint8Array(patternCount);

  constructor(rules: Rules) {
    const byDigits = new Map<string, Packed[]>();
    // Rows are shared between families, which only works if each has every order of its digits.
    for (const code of packedFits({...rules, leadingZero: true}, [])) {
      const digits = [...unpack(code, rules.length)].sort().join('');
      byDigits.set(digits, [...(byDigits.get(digits) ?? []), code]);
    }
    this.length = rules.length;
    this.scoreIds = countScoreIds(rules.length);
    this.familyDigits = [...byDigits.keys()];
    this.families = [...byDigits.values()];
    for (const [family, members] of this.families.entries()) {
      for (const [member, code] of members.entries()) this.slots.set(code, family * familySlots + member);
    }
    this.patterns = new Uint16Array(this.families.length ** 2 * familySlots);
    this.isLegal = new Uint8Array(this.families.length * familySlots);
    for (const code of packedFits(rules, [])) this.isLegal[this.slotOf(code)] = 1;
    this.overlaps = new Int32Array(this.families.length ** 2);
  }

  codeAt(slot: Slot): Packed {
    return this.families[familyOf(slot)][slot % familySlots];
  }

  slotOf(code: Packed): Slot {
    return this.slots.get(code) ?? -1;
  }

  scoreOf(secret: Slot, guess: Slot): ScoreId {
    const pattern = this.patterns[secret * this.families.length + familyOf(guess)];
    return this.scores[pattern * familySlots + (guess % familySlots)];
  }

  /** How many different scores a guess gets. */
  countScores(secrets: Slot[], guess: Slot): number {
    let [seen, count] = [0, 0];
    for (const secret of secrets) {
      const bit = 1 << this.scoreOf(secret, guess);
      if (!(seen & bit)) count++;
      seen |= bit;
    }
    return count;
  }

  /** The groups that a guess leaves to search, the largest first. */
  split(secrets: Slot[], guess: Slot): Slot[][] {
    const groups: Slot[][] = [];
    for (let id = 0; id < this.scoreIds; id++) groups.push([]);
    for (const secret of secrets) groups[this.scoreOf(secret, guess)].push(secret);
    return groups.slice(win + 1).sort((one, other) => other.length - one.length);
  }

  /** Gives the secrets' slots in rising order. Only secrets that are asked about get their rows. */
  load(secrets: readonly Packed[]): Slot[] {
    const slots = secrets.map((code) => this.slotOf(code)).sort((one, other) => one - other);
    for (const slot of slots) if (!this.loaded.has(slot)) this.addSecret(slot);
    return slots;
  }

  private addSecret(slot: Slot): void {
    const secret = unpack(this.codeAt(slot), this.length);
    for (const [family, digits] of this.familyDigits.entries()) {
      const pattern = patternOf(secret, digits);
      this.patterns[slot * this.families.length + family] = pattern;
      if (!this.filled[pattern]) this.fill(pattern, this.codeAt(slot), this.families[family]);
      // The first of a family's secrets to be loaded settles this for them all.
      const pair = familyOf(slot) * this.families.length + family;
      this.overlaps[pair] ||= overlapByte(secret, digits);
    }
    this.loaded.add(slot);
  }

  private fill(pattern: number, secret: Packed, members: Packed[]): void {
    const scoreOf = scorerFor(secret, this.length);
    for (const [member, guess] of members.entries()) {
      this.scores[pattern * familySlots + member] = scoreOf(guess);
      this.scoreBits[pattern * familySlots + member] = 1 << scoreOf(guess);
    }
    this.filled[pattern] = 1;
  }
}

export function familyOf(slot: Slot): number {
  return (slot / familySlots) | 0;
}

function patternOf(secret: string, digits: string): number {
  let pattern = 0;
  for (let index = 1; index < digits.length; index++) {
    pattern = pattern * 2 + (digits[index] === digits[index - 1] ? 1 : 0);
  }
  for (let offset = 0; offset < secret.length; offset++)
    pattern = pattern * 5 + digits.indexOf(secret[offset]) + 1;
  return pattern;
}

function overlapByte(secret: string, digits: string): number {
  let unclaimed = secret;
  for (const digit of digits) unclaimed = unclaimed.replace(digit, '');
  const shared = secret.length - unclaimed.length;
  return shared === 0 ? 0 : 1 << (8 * (shared - 1));
}

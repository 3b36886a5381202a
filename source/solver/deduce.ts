import {type Clue, packedFits, someFit} from '../engine/clues.js';
import type {Packed} from '../engine/code.js';
import type {Fact} from '../engine/game.js';
import {range} from '../engine/lists.js';
import {digitsOf, type Rules} from '../engine/rules.js';

/** A fact, and rows that prove it together, none of which can be spared. */
export type Deduction = Fact & Readonly<{rows: number[]}>;

/** Something that the clues prove: new to the player if possible, and with as short a proof as we find. */
export function deduce(rules: Rules, clues: readonly Clue[], known: readonly Fact[]): Deduction | undefined {
  if (clues.length === 0) return undefined;
  const secrets = packedFits(rules, clues);
  const facts = allFacts(rules).filter(
    (fact) => secrets.every((secret) => isTrueOf(secret, fact, rules.length)) && !proves(rules, [], fact),
  );
  const fresh = facts.filter((fact) => !known.some((each) => implies(each, fact)));

  let shortest: Deduction | undefined;
  for (const fact of fresh.length > 0 ? fresh : facts) {
    const rows = rowsNeeded(rules, clues, fact);
    if (!shortest || rows.length < shortest.rows.length) shortest = {...fact, rows};
    if (rows.length === 1) break;
  }
  return shortest;
}

/** The most useful kind first. */
function allFacts(rules: Rules): Fact[] {
  const digits = digitsOf(rules).map(String);
  return [
    ...range(1, rules.length).flatMap((place) => digits.map((digit): Fact => ({digit, is: 'at', place}))),
    ...digits.map((digit): Fact => ({digit, is: 'present'})),
    ...digits.map((digit): Fact => ({digit, is: 'absent'})),
  ];
}

function implies(known: Fact, fact: Fact): boolean {
  if (known.digit !== fact.digit) return false;
  return known.is === fact.is ? known.place === fact.place : known.is === 'at' && fact.is === 'present';
}

function isTrueOf(secret: Packed, {digit, is, place}: Fact, length: number): boolean {
  let found = false;
  for (let each = place ?? 1; each <= (place ?? length); each++) {
    found ||= ((secret >> (4 * (length - each))) & 15) === Number(digit);
  }
  return found === (is !== 'absent');
}

function proves(rules: Rules, clues: readonly Clue[], fact: Fact): boolean {
  return !someFit(rules, clues, (secret) => !isTrueOf(secret, fact, rules.length));
}

function rowsNeeded(rules: Rules, clues: readonly Clue[], fact: Fact): number[] {
  const suffice = (rows: number[]): boolean =>
    proves(
      rules,
      clues.filter((_, index) => rows.includes(index + 1)),
      fact,
    );
  const all = range(1, clues.length);
  const alone = all.find((row) => suffice([row]));
  if (alone) return [alone];
  return all.reduceRight((kept, row) => {
    const fewer = kept.filter((each) => each !== row);
    return suffice(fewer) ? fewer : kept;
  }, all);
}

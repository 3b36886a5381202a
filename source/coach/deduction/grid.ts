import {type Claim, claimKinds} from '../../engine/claims.js';
import type {Rules} from '../../engine/rules.js';
/** A claim as a number, for speed. Its opposite differs in the lowest bit. */
export type Literal = number;

/** `elsewhere` is what a B counts: the digit is in, but not in this place. */
const kinds = [...claimKinds, 'elsewhere'] as const;

export function literal(is: (typeof kinds)[number], digit: string | number, place = 0): Literal {
  return (place * 10 + Number(digit)) * kinds.length + kinds.indexOf(is);
}

export function literalOf({is, digit, place}: Claim): Literal {
  return literal(is, digit, place);
}

export function opposite(each: Literal): Literal {
  return each ^ 1;
}

function partsOf(each: Literal): [is: (typeof kinds)[number], digit: number, place: number] {
  const cell = Math.floor(each / kinds.length);
  return [kinds[each % kinds.length], cell % 10, Math.floor(cell / 10)];
}

/** One claim, or for `elsewhere` the two that make it up. */
export function claimsOf(each: Literal): Claim[] {
  const [is, number, place] = partsOf(each);
  const digit = `${number}`;
  if (is === 'elsewhere')
    return [
      {digit, is: 'not-at', place},
      {digit, is: 'present'},
    ];
  return [place ? {digit, is, place} : {digit, is}];
}

/** A player's notes, filled in with all that goes without saying. Each entry keeps the reasons for it. */
export class Grid<Reason = never> {
  private readonly rules: Rules;
  private readonly entries: (readonly Reason[] | undefined)[];

  constructor(rules: Rules, claims: readonly Claim[] = [], from?: Grid<Reason>) {
    this.rules = rules;
    this.entries =
      from?.entries.slice() ?? new Array(literal('present', 0, rules.length + 1)).fill(undefined);
    for (const claim of claims) this.learn(literalOf(claim));
  }

  copy(): Grid<Reason> {
    return new Grid(this.rules, [], this);
  }

  has(each: Literal): boolean {
    return this.entries[each] !== undefined;
  }

  reasonsFor(each: Literal): readonly Reason[] {
    return this.entries[each] ?? [];
  }

  learn(each: Literal, reasons: readonly Reason[] = []): void {
    if (this.has(each) || this.has(opposite(each))) return;
    this.entries[each] = reasons;
    const [is, digit, place] = partsOf(each);
    const {length, repeats} = this.rules;
    if (is === 'at') {
      this.learn(literal('present', digit), reasons);
      this.learn(literal('at-or-absent', digit, place), reasons);
      for (let other = 0; other < 10; other++) this.learn(literal('not-at', other, place), reasons);
    }
    const isIn = this.entries[literal('present', digit)];
    for (let other = 1; other <= length; other++) {
      const notThere = literal('not-at', digit, other);
      if (is === 'absent' || (is === 'at-or-absent' && !repeats && other !== place))
        this.learn(notThere, reasons);
      if (is === 'absent') this.learn(literal('at-or-absent', digit, other), reasons);
      const elsewhere = literal('elsewhere', digit, other);
      if (isIn && this.has(notThere)) this.entries[elsewhere] ??= [...isIn, ...this.reasonsFor(notThere)];
    }
  }
}

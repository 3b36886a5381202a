import type {Code, Packed} from './code.js';
import {testFor} from './packed-score.js';
import type {Score} from './score.js';
/** Codes that are thinned clue by clue. A clue that asks what an earlier one did costs nothing. */
export class Sieve {
  codes: Packed[];
  private readonly asked = new Set<string>();
  /** A bit for each digit that some code may still have. */
  private digits = -1;

  constructor(codes: Packed[]) {
    this.codes = codes;
  }

  /** Gives the codes that it takes out. */
  add(clue: {guess: Code; score: Score}): Packed[] {
    // Digits that are in no code all score alike.
    const question = clue.guess.replace(/\d/g, (digit) => (this.digits & (1 << Number(digit)) ? digit : '_'));
    if (this.asked.has(question + clue.score)) return [];
    this.asked.add(question + clue.score);

    const fits = testFor(clue);
    const [kept, dropped]: Packed[][] = [[], []];
    let digits = 0;
    for (const code of this.codes) {
      const isKept = fits(code);
      (isKept ? kept : dropped).push(code);
      for (let offset = 0; isKept && offset < question.length; offset++)
        digits |= 1 << ((code >> (4 * offset)) & 15);
    }
    [this.codes, this.digits] = [kept, digits];
    return dropped;
  }
}

import {type Clue, packedFits} from '../source/engine/clues.js';
import {type Code, drawSecret, parseCode, type Random, unpack} from '../source/engine/code.js';
import type {Rules} from '../source/engine/rules.js';
import {score} from '../source/engine/score.js';

/** A person's next guess: half fit the clues, a quarter are any at all, and a quarter change the last a little. */
function humanGuess(rules: Rules, clues: Clue[], random: Random): Code {
  const habit = random(4);
  const last = clues.at(-1)?.guess;
  if (!last || habit === 0) return drawSecret(rules, random);
  if (habit > 1) {
    const fits = packedFits(rules, clues);
    return unpack(fits[random(fits.length)], rules.length);
  }
  const digits = [...last];
  const [one, other] = [random(rules.length), random(rules.length)];
  return (
    one === other
      ? digits.with(one, `${random(10)}`)
      : digits.with(one, digits[other]).with(other, digits[one])
  ).join('');
}

function reordered(code: Code, random: Random): Code {
  const digits = [...code];
  return [...code].map(() => digits.splice(random(digits.length), 1)).join('');
}

/** A seeded game of human-like play. In it, the first guess is tried in up to `reorderings` other orders first. */
export function humanGame(rules: Rules, random: Random, reorderings = 0): Clue[] {
  const secret = drawSecret(rules, random);
  const clues: Clue[] = [];
  while (clues.length < rules.turns && clues.at(-1)?.guess !== secret) {
    const isNew = (code: Code): boolean => clues.every((clue) => clue.guess !== code);
    const other =
      clues.length > 0 && clues.length <= reorderings ? reordered(clues[0].guess, random) : undefined;
    const guess = other && isNew(other) ? other : humanGuess(rules, clues, random);
    const isPlayable = parseCode(rules, guess).ok && isNew(guess);
    if (isPlayable) clues.push({guess, score: score(secret, guess)});
  }
  return clues;
}

import type {Clue} from '../engine/clues.js';
import {type Code, pack} from '../engine/code.js';
import {rightIn, score} from '../engine/score.js';
import {type Advice, adviseAmong} from '../solver/advice.js';
import {groupsOf} from '../solver/groups.js';
import {shortfallOf, type TurnPosition} from './shortfall.js';
import {digitsToKeep, fewLeft, type Slip, type Tip} from './tips.js';
import {isMistake, isPoor, verdictOf} from './verdict.js';

// The turns that go against a tip.

/** A turn, before its guess. */
export type Choice = Readonly<{position: TurnPosition; earlier: readonly Clue[]; advice: Advice}>;

export function follows(
  tip: Tip,
  guess: Code,
  {position: {rules, secrets}, earlier, advice}: Choice,
): boolean {
  if (tip === 'fit') return secrets.includes(pack(guess));
  if (tip === 'tell-apart')
    return groupsOf(secrets, pack(guess), rules.length).length >= advice.groups.length;
  return earlier.length === 1 && rightIn(score(guess, earlier[0].guess)) === digitsToKeep(earlier[0]);
}

/** The first tip that the guess goes against, where following it gains enough to matter. */
export function slipOf(guess: Code, loss: number, choice: Choice): Slip | undefined {
  if (!isPoor(verdictOf(loss))) return undefined;
  const {position, advice} = choice;
  // The narrowest tip first.
  for (const tip of ['second-guess', 'fit', 'tell-apart'] as const) {
    const better = !follows(tip, guess, choice) && betterGuesses[tip](choice, loss);
    if (!better) continue;
    const gain = loss - (better === advice.guess ? 0 : (shortfallOf(position, better, advice)?.loss ?? loss));
    if (isPoor(verdictOf(gain))) return {tip, better, gain};
  }
  return undefined;
}

/** The guess that each tip offers, on a turn where it applies. */
const betterGuesses: Record<Tip, (choice: Choice, loss: number) => Code | false> = {
  'second-guess'(choice) {
    const {length, repeats} = choice.position.rules;
    return (
      length === 4 && !repeats && follows('second-guess', choice.advice.guess, choice) && choice.advice.guess
    );
  },
  fit({position: {rules, secrets, turnsLeft}, earlier, advice}) {
    if (!advice.isTest) return advice.guess;
    return earlier.length > 1 && adviseAmong(rules, secrets, {turnsLeft, strict: true}).guess;
  },
  'tell-apart': ({position, advice}, loss) =>
    (position.secrets.length <= fewLeft || isMistake(verdictOf(loss))) && advice.guess,
};

import {type Code, type Packed, pack} from '../engine/code.js';
import type {Position} from '../engine/game.js';
import {narrow} from '../engine/packed-score.js';
import {barsLeadingZero, countCodes} from '../engine/rules.js';
import {winningScore} from '../engine/score.js';
import {type Advice, adviseAmong, adviseFit} from '../solver/advice.js';
import {groupsOf} from '../solver/groups.js';
import {type Constraints, proofFor, sureWinFor, turnLimit} from '../solver/proof.js';
import {thresholds} from './verdict.js';

// How far a guess falls short of the best one.

/** A position with the numbers that fit in place of its rows. */
export type TurnPosition = Omit<Position, 'clues'> & Readonly<{secrets: Packed[]}>;

/** Weighs the guesses of one turn, and plays each out only once. */
export class Judge {
  readonly best: Advice;
  private readonly position: TurnPosition;
  /** First guesses are, where no digit and no place is special. */
  private readonly isAllAlike: boolean;
  private readonly totals = new Map<Code, number | undefined>();
  private fit?: Advice;

  /** `best` is the solver's advice, if it has been asked for already. */
  constructor(position: TurnPosition, best?: Advice) {
    const {rules, secrets, strict, turnsLeft} = position;
    this.position = position;
    this.isAllAlike = secrets.length === countCodes(rules) && !rules.repeats && !barsLeadingZero(rules);
    // One of guesses that are all alike is as safe as another, which spares the search for a certain win.
    const turns = this.isAllAlike ? turnLimit(turnsLeft) : turnsLeft;
    this.best = this.noting(best ?? adviseAmong(rules, secrets, {strict, turnsLeft: turns}));
  }

  bestFit(): Advice {
    this.fit ??= this.noting(adviseFit(this.position.rules, this.position.secrets, this.position, this.best));
    return this.fit;
  }

  /** What a player is told to play: the best number that fits, if that is good enough, and otherwise a test. */
  hint(): Advice {
    const {best} = this;
    if (!best.isTest) return best;
    const fit = this.bestFit();
    return this.keepsChance(fit) && (this.behindBest(fit.guess) ?? 0) < thresholds.good ? fit : best;
  }

  /** Whether a guess wins in time as often as the best one does, as far as that is known. */
  keepsChance({certain, groups, found = 0}: Advice): boolean {
    const {best} = this;
    if (best.certain) return certain;
    // With two turns left, one secret is found for each score.
    return this.position.turnsLeft === 2 ? groups.length >= best.groups.length : found >= (best.found ?? 0);
  }

  /** The guesses that perfect play needs from this one on, over all the secrets, with no limit on turns. */
  totalFrom(guess: Code): number | undefined {
    const {rules, secrets} = this.position;
    if (this.isAllAlike) return proofFor(rules, secrets)?.total;
    if (!this.totals.has(guess))
      this.totals.set(guess, proofFor(rules, secrets) && playOut(this.position, guess)?.total);
    return this.totals.get(guess);
  }

  /**
   * In guesses, against the best guess, which may give up some of the average to stay legal or in time. Missing a secret
   * that the best guess finds in time makes it a mistake at least.
   */
  behindBest(guess: Code): number | undefined {
    const [played, ideal] = [guess, this.best.guess].map((each) => this.totalFrom(each));
    const onAverage = played && ideal && Math.max(0, played - ideal) / this.position.secrets.length;
    const inTime = this.behindInTime(guess);
    if (onAverage === undefined || !inTime) return onAverage ?? inTime?.guesses;
    // A lost chance to win is never excused by the average, and a guess that is quicker in time is not blamed for it.
    return (inTime.missesMore ? Math.max : Math.min)(onAverage, inTime.guesses);
  }

  /** Nothing where the turns decide nothing. */
  private behindInTime(guess: Code): {guesses: number; missesMore?: boolean} | undefined {
    const {position, best} = this;
    if (best.isSafer && losesSureWin(position, guess)) return {guesses: thresholds.loose, missesMore: true};
    if (best.found === undefined) return undefined;
    const [played, ideal] = [guess, best.guess].map((each) => playOut(position, each, position));
    if (!played || !ideal) return undefined;
    const {length} = position.secrets;
    if (played.missed <= ideal.missed) return {guesses: (played.total - ideal.total) / length};
    return {guesses: played.missed === length ? thresholds.mistake : thresholds.loose, missesMore: true};
  }

  /** Advice that minded neither the turns nor strict play has been played out already. */
  private noting(advice: Advice): Advice {
    const isPlain = !this.position.strict && !advice.isSafer && advice.found === undefined;
    if (isPlain && advice.total) this.totals.set(advice.guess, advice.total);
    return advice;
  }
}

/** Whether it is known that no play after this guess finds every secret in time. */
export function losesSureWin(position: TurnPosition, guess: Code): boolean {
  const {rules, secrets, turnsLeft} = position;
  if (turnLimit(turnsLeft) < Infinity) return Boolean(playOut(position, guess, position)?.missed);
  return sureWinFor(rules, position)?.check(secrets, pack(guess), turnsLeft) === false;
}

/** What best play achieves if it must begin with this guess. */
export function playOut(
  {rules, secrets}: TurnPosition,
  guess: Code,
  {turnsLeft = Infinity, strict}: Constraints = {},
): {total: number; missed: number} | undefined {
  let [total, missed] = [secrets.length, 0];
  for (const {score, size} of groupsOf(secrets, pack(guess), rules.length)) {
    if (score === winningScore(rules)) continue;
    const proof =
      turnsLeft === 1
        ? {total: 0, missed: size}
        : proofFor(rules, narrow(secrets, {guess, score}), {turnsLeft: turnsLeft - 1, strict});
    if (!proof) return undefined;
    total += proof.total;
    missed += proof.missed ?? 0;
  }
  return {total, missed};
}

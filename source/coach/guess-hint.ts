import {type Claim, isTrueOf} from '../engine/claims.js';
import {packedFits} from '../engine/clues.js';
import {type Code, type Packed, pack, unpack} from '../engine/code.js';
import {type Draft, emptyDraft, gap} from '../engine/draft.js';
import type {Position} from '../engine/game.js';
import {type Advice, adviseAmong, adviseFit} from '../solver/advice.js';
import {estimate} from '../solver/estimate.js';
import {groupsOf} from '../solver/groups.js';
import {sureWinFor} from '../solver/proof.js';
import {type Build, buildOf, keptOf} from './build.js';
import {playOut, type TurnPosition} from './judge.js';

export type GuessHint = Readonly<{
  /** For the guess that the hint ends on. */
  advice: Advice;
  /** Of that guess, if it fits, and there is a row or a draft to build from. */
  build?: Build;
  /** A test that is better on average. */
  test?: Advice;
  /** The player's draft, and what the hint has `kept` of it. */
  own?: Readonly<{draft: Draft; kept: Draft}>;
  /** The number that the draft leads to could lower the chance to win in time, which the `safer` one keeps. */
  risk?: Readonly<{risky: Code; safer: Code; isSetAside: boolean}>;
}>;

export function guessHint({draft, ...position}: Position & Readonly<{draft?: Draft}>): GuessHint {
  const turn = {...position, secrets: packedFits(position.rules, position.clues)};
  const hint = draft ? hintFrom(draft, turn) : hintAfresh(turn);
  const {advice, own, risk} = hint;
  const start = risk?.isSetAside ? undefined : own?.draft;
  const isBuilt = !advice.isTest && (position.clues.length > 0 || start !== undefined);
  return isBuilt ? {...hint, build: buildOf(advice.guess, position, start)} : hint;
}

/** The best guess that fits, unless only a test keeps the best chance to win in time. */
function hintAfresh({rules, secrets, strict, turnsLeft}: TurnPosition): GuessHint {
  const best = adviseAmong(rules, secrets, {strict, turnsLeft});
  if (!best.isTest) return {advice: best};
  const fit = adviseFit(rules, secrets, {strict, turnsLeft}, best);
  return keepsChance(fit, best, turnsLeft) ? {advice: fit, test: best} : {advice: best};
}

/** Of the numbers left that have most of the draft's picks: the solver's own, or else the one that splits them all best. */
function hintFrom(draft: Draft, turn: TurnPosition): GuessHint {
  const {rules, secrets, turnsLeft} = turn;
  const nearest = nearestTo(draft, secrets);
  const goingOn = (hint: GuessHint): GuessHint => ({
    ...hint,
    own: {draft, kept: keptOf(draft, hint.advice.guess)},
  });

  const afresh = hintAfresh(turn);
  if (nearest.includes(pack(afresh.advice.guess))) return goingOn(afresh);
  const advice = adviceFor(
    estimate(rules, secrets, {among: nearest, widest: turnsLeft === 2}),
    turn,
    afresh.advice,
  );
  if (keepsChance(advice, afresh.advice, turnsLeft)) return goingOn({advice});

  // A whole number that fits is the player's to play.
  const risk = {risky: advice.guess, safer: afresh.advice.guess, isSetAside: draft !== advice.guess};
  return risk.isSetAside ? {...afresh, own: {draft, kept: emptyDraft(rules)}, risk} : goingOn({advice, risk});
}

function nearestTo(draft: Draft, secrets: readonly Packed[]): Packed[] {
  const picks = [...draft].flatMap((digit, place): Claim | [] =>
    digit === gap ? [] : {digit, is: 'at', place: place + 1},
  );
  const shared = secrets.map((secret) =>
    picks.reduce((count, pick) => count + Number(isTrueOf(secret, pick, draft.length)), 0),
  );
  const most = shared.reduce((one, other) => Math.max(one, other));
  return secrets.filter((_, index) => shared[index] === most);
}

/** For a guess that fits. Its chance to win in time is worked out as far as that of the `best` one is known. */
function adviceFor(guess: Packed, turn: TurnPosition, best: Advice): Advice {
  const {rules, secrets, turnsLeft} = turn;
  const code = unpack(guess, rules.length);
  const played = best.found === undefined ? undefined : playOut(turn, code, turn);
  const found = played && secrets.length - played.missed;
  const isSure = best.certain && sureWinFor(rules, turn)?.check(secrets, guess, turnsLeft);
  return {
    guess: code,
    exact: false,
    certain: isSure === true || found === secrets.length,
    isSafer: false,
    isTest: false,
    found,
    possible: secrets.length,
    groups: groupsOf(secrets, guess, rules.length),
  };
}

/** Whether it wins in time as often as the best guess does, as far as that is known. */
function keepsChance(fit: Advice, best: Advice, turnsLeft: number): boolean {
  if (best.certain) return fit.certain;
  // With two turns left, one secret is found for each score.
  return turnsLeft === 2 ? fit.groups.length >= best.groups.length : (fit.found ?? 0) >= (best.found ?? 0);
}

import {type Claim, isTrueOf} from '../engine/claims.js';
import {fewNumbers, packedFits} from '../engine/clues.js';
import {type Code, type Packed, pack, unpack} from '../engine/code.js';
import {type Draft, emptyDraft, picksIn} from '../engine/draft.js';
import type {Position} from '../engine/game.js';
import {type Advice, adviseAmong} from '../solver/advice.js';
import {estimate} from '../solver/estimate.js';
import {groupsOf} from '../solver/groups.js';
import {sureWinFor} from '../solver/proof.js';
import {type Build, buildOf, keptOf} from './build.js';
import {Judge, playOut, type TurnPosition} from './judge.js';
import {thresholds} from './verdict.js';

export type GuessHint = Readonly<{
  /** For the guess that the hint ends on. */
  advice: Advice;
  /** Of that guess, if it fits, and there is a row or a draft to build from. */
  build?: Build;
  /** The solver's own guess, which may be a test that gains too little to be worth a hint. */
  best: Advice;
  /** If the hint is a test: the best number that fits. */
  fit?: Advice;
  /** The player's draft, and what the hint has `kept` of it. */
  own?: Readonly<{draft: Draft; kept: Draft}>;
  /** A guess that tells the numbers left apart much better than the one that the draft has become. */
  better?: Advice;
  /** The number nearest to the draft could lower the chance to win in time, which the `safer` one keeps. */
  risk?: Readonly<{risky: Code; safer: Code; isSetAside: boolean}>;
}>;

export function guessHint({draft, ...rows}: Position & Readonly<{draft?: Draft}>): GuessHint {
  const {rules, clues, strict, turnsLeft} = rows;
  const position = {...rows, secrets: packedFits(rules, clues)};
  const judge = new Judge(position, adviseAmong(rules, position.secrets, {strict, turnsLeft}));
  const hint = draft ? hintFrom(draft, position, judge) : hintAfresh(judge);
  const {advice, own, risk} = hint;
  const start = risk?.isSetAside ? undefined : own?.draft;
  const isBuilt = !advice.isTest && (clues.length > 0 || start !== undefined);
  return isBuilt ? {...hint, build: buildOf(advice.guess, rows, start)} : hint;
}

function hintAfresh(judge: Judge): GuessHint {
  const advice = judge.hint();
  return {advice, best: judge.best, fit: advice.isTest ? judge.bestFit() : undefined};
}

/** It goes on to one of the numbers left that have most of the draft's picks, unless that would cost a chance to win. */
function hintFrom(draft: Draft, position: TurnPosition, judge: Judge): GuessHint {
  const {best} = judge;
  const goingOn = (advice: Advice): GuessHint => ({
    advice,
    best,
    own: {draft, kept: keptOf(draft, advice.guess)},
  });
  const tried: Advice[] = [];
  for (const advice of candidates(nearestTo(draft, position.secrets), position, judge)) {
    if (judge.keepsChance(advice)) return {...goingOn(advice), better: betterThan(advice, judge)};
    tried.push(advice);
  }

  // A whole number that fits is the player's to play.
  const [first] = tried;
  const risk = {risky: first.guess, safer: judge.hint().guess, isSetAside: draft !== first.guess};
  const own = {draft, kept: emptyDraft(position.rules)};
  return risk.isSetAside ? {...hintAfresh(judge), own, risk} : {...goingOn(first), risk};
}

/** The solver's own if it is among them, or else those that tell the numbers left apart best. Among many, one has to do. */
function* candidates(nearest: Packed[], position: TurnPosition, judge: Judge): Generator<Advice> {
  const {rules, secrets, turnsLeft} = position;
  const fit = judge.bestFit();
  if (nearest.includes(pack(fit.guess))) return yield fit;
  let among = nearest;
  do {
    const guess = estimate(rules, secrets, {among, widest: turnsLeft === 2});
    yield adviceFor(guess, position, judge.best);
    among = among.filter((each) => each !== guess);
  } while (among.length > 0 && secrets.length <= fewNumbers);
}

/** Only among few numbers, where a guess is quick to judge and the difference can be counted. */
function betterThan({guess, groups, possible}: Advice, judge: Judge): Advice | undefined {
  if (possible > fewNumbers || groups[0].size <= judge.best.groups[0].size) return undefined;
  const better = (judge.behindBest(guess) ?? 0) >= thresholds.good ? judge.hint() : undefined;
  return better && better.groups[0].size < groups[0].size ? better : undefined;
}

function nearestTo(draft: Draft, secrets: readonly Packed[]): Packed[] {
  const picks = picksIn(draft).map(({digit, offset}): Claim => ({digit, is: 'at', place: offset + 1}));
  const shared = secrets.map((secret) =>
    picks.reduce((count, pick) => count + Number(isTrueOf(secret, pick, draft.length)), 0),
  );
  const most = shared.reduce((one, other) => Math.max(one, other));
  return secrets.filter((_, index) => shared[index] === most);
}

/** For a guess that fits. Its chance to win in time is worked out as far as that of the `best` one is known. */
function adviceFor(guess: Packed, position: TurnPosition, best: Advice): Advice {
  const {rules, secrets, turnsLeft} = position;
  const code = unpack(guess, rules.length);
  const played = best.found === undefined ? undefined : playOut(position, code, position);
  const found = played && secrets.length - played.missed;
  const isSure = best.certain && sureWinFor(rules, position)?.check(secrets, guess, turnsLeft);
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

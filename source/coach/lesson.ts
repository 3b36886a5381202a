import {allFits, type Clue, type Correction, packedFits} from '../engine/clues.js';
import {type Code, pack} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {winningScore} from '../engine/score.js';
import type {Step} from '../engine/steps.js';
import {groupsOf} from '../solver/groups.js';
import {evidenceOf} from './deduction/evidence.js';
import {workThrough} from './deduction/work-through.js';
import {type Review, type ReviewedTurn, type ReviewOptions, review} from './review.js';
/** What went wrong on the turn that cost most, and the guess that would have been better. */
export type Lesson = Readonly<{row: number; guess: Code; better: Code}> &
  Readonly<
    | {kind: 'sure-win' | 'slight' | 'gamble' | 'average'}
    | {kind: 'chance'; possible: number; found: number; betterFound: number}
    | {kind: 'dead-digit'; digit: string; by: number}
    | {kind: 'ruled-out'; by: Correction; possible: number}
    | {kind: 'split'; worst: number; betterWorst: number}
  >;

/** How the number could have been known, after so many rows. */
export type Walkthrough = Readonly<{after: number; number: Code; deductions: Step[][]}>;

export type TaughtReview = Review & Readonly<{lesson?: Lesson; walkthrough?: Walkthrough}>;

export function reviewWithLesson(
  rules: Rules,
  clues: readonly Clue[],
  options?: ReviewOptions,
): TaughtReview {
  const reviewed = review(rules, clues, options);
  const {turns} = reviewed;
  const isLate = turns.some(({detail}) => detail.missed);
  const losses = turns.map((turn) => (isLate ? chanceLost(turn) : turn.detail.loss));
  const worst = Math.max(0, ...losses) > 0 ? turns[losses.indexOf(Math.max(...losses))] : undefined;
  const lesson = worst && lessonOf(rules, clues.slice(0, worst.detail.row - 1), worst);
  const isMissed = turns.at(-1)?.score !== winningScore(rules) || worst?.before === 1;
  return {...reviewed, lesson, walkthrough: isMissed ? walkthroughOf(rules, clues, turns) : undefined};
}

/** Of winning in time. Giving up a sure win is worse than any other loss of it. */
function chanceLost({before, detail: {missed}}: ReviewedTurn): number {
  return missed ? (missed.played - missed.hint) / before + Number(missed.hint === 0) : 0;
}

/** The plainest fault that the better guess does not share. */
function lessonOf(rules: Rules, earlier: readonly Clue[], reviewed: ReviewedTurn): Lesson {
  const {
    guess,
    before: possible,
    verdict,
    ruledOutBy,
    groups,
    detail: {row, hint: better, missed},
  } = reviewed;
  const turn = {row, guess, better};
  if (missed && missed.played < possible) {
    const chances = {possible, found: possible - missed.played, betterFound: possible - missed.hint};
    return missed.hint === 0 ? {...turn, kind: 'sure-win'} : {...turn, kind: 'chance', ...chances};
  }
  if (verdict === 'good') return {...turn, kind: 'slight'};
  if (reviewed.score === winningScore(rules)) return {...turn, kind: 'gamble'};

  const emptyRowOf = (digit: string): number =>
    earlier.findIndex((clue) => clue.score === '0A0B' && clue.guess.includes(digit)) + 1;
  const [dead, betterDead] = [guess, better].map((code) => [...code].filter(emptyRowOf));
  if (dead.length > betterDead.length)
    return {...turn, kind: 'dead-digit', digit: dead[0], by: emptyRowOf(dead[0])};

  const secrets = packedFits(rules, earlier);
  if (ruledOutBy && secrets.includes(pack(better)))
    return {...turn, kind: 'ruled-out', by: ruledOutBy, possible};
  const [worst, betterWorst] = [groups.played, groupsOf(secrets, pack(better), rules.length)].map(
    ([{size}]) => size,
  );
  return betterWorst < worst ? {...turn, kind: 'split', worst, betterWorst} : {...turn, kind: 'average'};
}

function walkthroughOf(rules: Rules, clues: readonly Clue[], turns: ReviewedTurn[]): Walkthrough | undefined {
  const given = clues.length - turns.length;
  const counts = [turns.at(0)?.before ?? packedFits(rules, clues).length, ...turns.map(({after}) => after)];
  if (!counts.includes(1)) return undefined;
  const rows = clues.slice(0, given + counts.indexOf(1));
  return {
    after: rows.length,
    number: allFits(rules, rows)[0],
    deductions: workThrough(evidenceOf(rules, rows)),
  };
}

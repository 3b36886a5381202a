import type {Tip} from '../../coach/tips.js';
import {formatCount} from '../numbers.js';
import {counted, list, ordinals, spelt} from './grammar.js';

// The tips, and the reasons that the coach gives.

type With<Value> = [guess: string, value: Value];

const rightDigits = (count: number): string => `${spelt[count]} right ${count > 1 ? 'digits' : 'digit'}`;
const howMany = (count: number): string => (count === 0 ? 'none' : spelt[count]);

export const coach = {
  tips: {
    fit: {
      name: 'Fit every row',
      says: 'Play a number that fits every row.',
      example:
        '1234 scored 0A1B, so the 3 is not 3rd: 5637 cannot win, and 3567 can. A test, which cannot win, pays only when it tells you more than any number that fits.',
    },
    'second-guess': {
      name: 'Build on your first score',
      says: 'Build on your first score: keep as many digits as it found, two at most.',
      example: '1234 scored 0A1B, so keep one of its digits: 0156 is better than 5678.',
    },
    'tell-apart': {
      name: 'Tell the numbers apart',
      says: 'Choose a guess that tells the numbers left apart.',
      example:
        'Say that 1234, 1243 and 2143 are left. 1243 scores 2A2B against both of the others, but 1234 gets a different score from each.',
    },
  } satisfies Record<Tip, {name: string; says: string; example: string}>,
  coach: {
    onTurn: (row: number, reason: string): string => `Turn ${row}: ${reason}`,
    untipped: (row: number, isBlunder: boolean): string =>
      `Turn ${row} was a ${isBlunder ? 'blunder' : 'mistake'}.`,
    breaches: {
      out: (guess: string, row: number, digit: string): string =>
        `Row ${row} has nothing right, so the ${digit} is out: ${guess} could not win.`,
      noA: (guess: string, row: number, digit: string, place: number): string =>
        `Row ${row} has no A, so the ${digit} is not ${ordinals[place - 1]}: ${guess} could not win.`,
      right: (guess: string, row: number, count: number, kept: number): string =>
        `Row ${row} has ${rightDigits(count)}, but ${guess} keeps ${howMany(kept)} of that row's digits, so it could not win.`,
      a: (guess: string, row: number, count: number, kept: number): string =>
        `Row ${row} has ${spelt[count]} ${count > 1 ? "A's" : 'A'}, but ${guess} keeps ${howMany(kept)} of that row's digits in place, so it could not win.`,
    },
    fits: (better: string): string => `${better} fits every row.`,
    onlyOne: (better: string): string => `${better} was the only number left.`,
    keep: ({
      right,
      wanted,
      kept,
      guess,
      better,
    }: {
      right: number;
      wanted: number;
      kept: number;
      guess: string;
      better: string;
    }): string =>
      `Row 1 has ${rightDigits(right)}, so keep ${howMany(wanted)} of its digits. ${guess} keeps ${howMany(kept)}, and ${better} keeps ${howMany(wanted)}.`,
    sameScores: (
      few: string[],
      [guess, scores]: With<string[]>,
      [better, betterScores]: With<string[]>,
    ): string =>
      `${list(few)} were left. Against them, ${guess} scores ${scores.join(' ')}, only ${new Set(scores).size} different. ${better} scores ${betterScores.join(' ')}, ${new Set(betterScores).size === few.length ? 'all' : new Set(betterScores).size} different.`,
    fewerScores: (
      left: number,
      [guess, scores]: With<number>,
      [better, betterScores]: With<number>,
    ): string =>
      `Against the ${formatCount(left)} numbers left, ${guess} can get only ${counted(scores, 'score', 'different scores')}, and ${better} can get ${betterScores}, which splits them into smaller groups.`,
    isTest: (better: string): string =>
      `${better} is a test: it cannot win, but here it pays, since it tells you more.`,
    sooner: (better: string): string => `${better} wins sooner, on average.`,
    slightly: (better: string): string => `${better} was a little better.`,
    sureWin: (guess: string, better: string): string =>
      `${better} was certain to win in time, and ${guess} was not.`,
    chance: (left: number, [guess, found]: With<number>, [better, betterFound]: With<number>): string =>
      `The chance to win in time was ${formatCount(betterFound)} in ${formatCount(left)} with ${better}, and only ${formatCount(found)} with ${guess}.`,
    luckier: ([guess, left]: With<number>, [better, betterLeft]: With<number>): string =>
      `${guess} was lucky: it left ${formatCount(left)}, and ${better} would have left ${formatCount(betterLeft)}.`,
    compared: ([guess, left]: With<number>, [better, betterLeft]: With<number>): string =>
      `${guess} left ${formatCount(left)}. ${better} would have ${betterLeft > 0 ? `left ${formatCount(betterLeft)}` : 'won'}.`,
    praise: {
      headline: 'Well played.',
      perfect: 'Every guess was as good as the hint.',
      fitted: 'Every guess fitted the rows before it, and none was a slip.',
      tested: 'No guess was a slip, and your tests cost little.',
      ungraded: 'Some turns left too many numbers to grade, so there is no lesson.',
    },
    focus: (tip: string): string => `From your last lesson: ${tip}`,
    focusKept: (name: string): string => `No slip on "${name}" this time.`,
  },
  retry: {
    intro: (row: number): string => `Turn ${row} again, in disguise: the same problem with other digits.`,
    tip: (tip: string): string => `The tip: ${tip}`,
    findBetter: 'Can you find a better guess?',
    findAgain: 'You found a best guess last time. Can you again?',
    followed: (guess: string, isFollowed: boolean): string =>
      `${guess} ${isFollowed ? 'follows' : 'does not follow'} the tip.`,
    offer: {key: 'Press a to retry that turn.', word: 'Type "retry" to play that turn again.'},
    again: {key: 'Press a for a new disguise.', word: 'Type "retry" for a new disguise, or play on.'},
    which: (first: number, last: number): string => `Choose a row from ${first} to ${last}.`,
  },
};

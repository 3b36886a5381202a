import type {reasoning as english} from '../en/reasoning.js';
import {formatCount} from '../numbers.js';

const spelt = ['零', '一', '两', '三', '四', '五', '六'];

const list = (items: readonly (string | number)[]): string => items.join('、');
const all = (digits: string[]): string => `${list(digits)} ${digits.length > 1 ? '都' : ''}`;

function changed(change: number): string {
  return change === 0 ? '没有变' : `${change > 0 ? '多' : '少'}了${spelt[Math.abs(change)]}个`;
}

const claims: typeof english.reasoning.claims = {
  present: (digits) => `${all(digits)}在答案里`,
  absent: (digits) => `${all(digits)}不在答案里`,
  at: (digit, place) => `${digit} 在第 ${place} 位`,
  notAt: (digit, barred) => `${digit} 不在第 ${list(barred)} 位`,
};

/** A digit that follows Chinese is set off by a space. */
const after = (words: string, clause: string): string => words + (/^\d/.test(clause) ? ' ' : '') + clause;

export const reasoning: typeof english = {
  reasoning: {
    claims,
    conclusions: claims,
    count: ({digits, count}) => `${list(digits)} 中恰好有${spelt[count]}个在答案里`,
    and: (clauses) => clauses.join('，'),
    leads: {
      count: (row, right, length) =>
        `第 ${row} 行${right === length ? '的数字全都猜对了' : right === 0 ? '一个数字也没猜对' : `猜对了${spelt[right]}个数字`}`,
      countAmong: (row, {digits, count}) =>
        `第 ${row} 行只猜对了${spelt[count]}个数字，只能出自 ${list(digits)}`,
      inPlace: (rows, inPlace) =>
        `第 ${list(rows)} 行${rows.length > 1 ? '都' : ''}${inPlace === 0 ? '没有' : `有${spelt[inPlace]}个`} A`,
      compare: ([earlier, later], dropped, added, change) =>
        `第 ${later} 行把第 ${earlier} 行的 ${list(dropped)} 换成了 ${list(added)}，猜对的个数${changed(change)}`,
      comparePlaces: ([earlier, later], differing, change) =>
        `第 ${later} 行和第 ${earlier} 行只有第 ${list(differing)} 位不同，A 的个数${changed(change)}`,
      hold: (rows, held, length) =>
        `第 ${list(rows)} 行${held === 0 ? '一个数字也没猜对' : `${rows.length > 1 ? '一共' : ''}猜对了${held === length ? '全部' : ''}${spelt[held]}个数字`}`,
      leaving: (held, {digits, count}) => `${held}，剩下${spelt[count]}个要从 ${list(digits)} 里出`,
      total: (length) => `答案只有${spelt[length]}个数字`,
      onlyPlace: (digit) => `${digit} 在答案里，又只剩一个位置可放`,
      noPlace: (digit, isIn) => `${digit} ${isIn ? '在答案里，却' : ''}哪一位都放不了`,
      onlyDigit: (place) => `第 ${place} 位只剩一个数字可放`,
      noDigit: (place) => `第 ${place} 位没有数字可放`,
    },
    step: (lead, given, concluded) =>
      `${lead}${given && after('，而', given)}${concluded && after('，所以', concluded)}。`,
    suppose: (claim) => `${after('假设', claim)}。`,
    impossible: (lead, given) => `${lead}${given && after('，可是', given)}，矛盾。`,
    so: (claims) => `${after('所以', claims)}。`,
    cite: (claims, rows) => `由第 ${list(rows)} 行可知，${claims}。`,
    wrongNote: (digit) => `笔记里关于 ${digit} 的标记有误。`,
    known: (count) => `${count}。`,
    misplaced: (digits) => `${list(digits)} 的位置${digits.length > 1 ? '都' : ''}不对`,
  },

  advice: {
    best: (guess) => `试试 ${guess}：已证明平均次数最少。`,
    estimate: (guess) => `试试 ${guess}：这是估算结果，不保证最优。`,
    onlyOne: (guess) => `试试 ${guess}：只剩这一种可能，必胜。`,
    probe: (tests) =>
      `这是一步试探：它不可能是答案，但能试出${tests.length > 0 ? ` ${list(tests)} 在不在答案里` : '数字的顺序'}。`,
    split: (possible, groups, largest) =>
      largest === 1
        ? `不论结果如何，都能从 ${possible} 种可能里确定答案。`
        : `它把 ${formatCount(possible)} 种可能分成 ${groups} 组，最大的一组有 ${formatCount(largest)} 种。`,
    sure: (guess) => `试试 ${guess}：已证明最优，照着提示走必胜。`,
    unsure: (guess, found, possible) =>
      `试试 ${guess}：已无法保证获胜，但它的机会最大，${formatCount(possible)} 种可能里能及时猜中 ${formatCount(found)} 种。`,
  },
};

import type {reasoning as english} from '../en/reasoning.js';
import {formatCount} from '../numbers.js';

const spelt = ['零', '一', '兩', '三', '四', '五', '六'];

const list = (items: readonly (string | number)[]): string => items.join('、');
const all = (digits: string[]): string => `${list(digits)} ${digits.length > 1 ? '都' : ''}`;

function changed(change: number): string {
  return change === 0 ? '沒有變' : `${change > 0 ? '多' : '少'}了${spelt[Math.abs(change)]}個`;
}

const claims: typeof english.reasoning.claims = {
  present: (digits) => `${all(digits)}在謎底裡`,
  absent: (digits) => `${all(digits)}不在謎底裡`,
  at: (digit, place) => `${digit} 在第 ${place} 位`,
  notAt: (digit, barred) => `${digit} 不在第 ${list(barred)} 位`,
};

/** A digit that follows Chinese is set off by a space. */
const after = (words: string, clause: string): string => words + (/^\d/.test(clause) ? ' ' : '') + clause;

export const reasoning: typeof english = {
  reasoning: {
    claims,
    conclusions: claims,
    count: ({digits, count}) => `${list(digits)} 中恰好有${spelt[count]}個在謎底裡`,
    and: (clauses) => clauses.join('，'),
    leads: {
      count: (row, right, length) =>
        `第 ${row} 列${right === length ? '的數字全都猜對了' : right === 0 ? '一個數字也沒猜對' : `猜對了${spelt[right]}個數字`}`,
      countAmong: (row, {digits, count}) =>
        `第 ${row} 列只猜對了${spelt[count]}個數字，只能出自 ${list(digits)}`,
      inPlace: (rows, inPlace) =>
        `第 ${list(rows)} 列${rows.length > 1 ? '都' : ''}${inPlace === 0 ? '沒有' : `有${spelt[inPlace]}個`} A`,
      compare: ([earlier, later], dropped, added, change) =>
        `第 ${later} 列把第 ${earlier} 列的 ${list(dropped)} 換成了 ${list(added)}，猜對的個數${changed(change)}`,
      comparePlaces: ([earlier, later], differing, change) =>
        `第 ${later} 列和第 ${earlier} 列只有第 ${list(differing)} 位不同，A 的個數${changed(change)}`,
      hold: (rows, held, length) =>
        `第 ${list(rows)} 列${held === 0 ? '一個數字也沒猜對' : `${rows.length > 1 ? '一共' : ''}猜對了${held === length ? '全部' : ''}${spelt[held]}個數字`}`,
      leaving: (held, {digits, count}) => `${held}，剩下${spelt[count]}個要從 ${list(digits)} 裡出`,
      total: (length) => `謎底只有${spelt[length]}個數字`,
      onlyPlace: (digit) => `${digit} 在謎底裡，又只剩一個位置可放`,
      noPlace: (digit, isIn) => `${digit} ${isIn ? '在謎底裡，卻' : ''}哪一位都放不了`,
      onlyDigit: (place) => `第 ${place} 位只剩一個數字可放`,
      noDigit: (place) => `第 ${place} 位沒有數字可放`,
    },
    step: (lead, given, concluded) =>
      `${lead}${given && after('，而', given)}${concluded && after('，所以', concluded)}。`,
    suppose: (claim) => `${after('假設', claim)}。`,
    impossible: (lead, given) => `${lead}${given && after('，可是', given)}，矛盾。`,
    so: (claims) => `${after('所以', claims)}。`,
    cite: (claims, rows) => `由第 ${list(rows)} 列可知，${claims}。`,
    wrongNote: (digit) => `筆記裡關於 ${digit} 的標記有誤。`,
    known: (count) => `${count}。`,
    misplaced: (digits) => `${list(digits)} 的位置${digits.length > 1 ? '都' : ''}不對`,
  },

  advice: {
    best: (guess) => `試試 ${guess}：已證明平均次數最少。`,
    estimate: (guess) => `試試 ${guess}：這是估算結果，不保證最佳。`,
    onlyOne: (guess) => `試試 ${guess}：只剩這一種可能，必勝。`,
    probe: (tests) =>
      `這是一步試探：它不可能是謎底，但能試出${tests.length > 0 ? ` ${list(tests)} 在不在謎底裡` : '數字的順序'}。`,
    split: (possible, groups, largest) =>
      largest === 1
        ? `不論結果如何，都能從 ${possible} 種可能裡確定謎底。`
        : `它把 ${formatCount(possible)} 種可能分成 ${groups} 組，最大的一組有 ${formatCount(largest)} 種。`,
    sure: (guess) => `試試 ${guess}：已證明最佳，照著提示走必勝。`,
    unsure: (guess, found, possible) =>
      `試試 ${guess}：已無法保證獲勝，但它的機會最大，${formatCount(possible)} 種可能裡能及時猜中 ${formatCount(found)} 種。`,
  },
};

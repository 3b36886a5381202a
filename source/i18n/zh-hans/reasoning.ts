import type {reasoning as english} from '../en/reasoning.js';
import {formatCount} from '../numbers.js';

const spelt = ['零', '一', '两', '三', '四', '五', '六'];

const list = (items: readonly (string | number)[]): string => items.join('、');
const all = (digits: string[]): string => `${list(digits)} ${digits.length > 1 ? '都' : ''}`;

function changed(change: number): string {
  return change === 0 ? '没有变' : `${change > 0 ? '多' : '少'}了${spelt[Math.abs(change)]}个`;
}

/** A digit that follows Chinese is set off by a space. With no clause, there is nothing to say. */
const after = (words: string, clause: string): string =>
  clause && words + (/^\d/.test(clause) ? ' ' : '') + clause;

export const reasoning: typeof english = {
  reasoning: {
    claims: {
      present: (digits) => `${all(digits)}在答案里`,
      absent: (digits) => `${all(digits)}不在答案里`,
      at: (digit, place) => `${digit} 在第 ${place} 位`,
      notAt: (digits, barred) => `${all(digits)}不在第 ${list(barred)} 位`,
      atOrAbsent: (digit, place) => `有 ${digit} 的话只能在第 ${place} 位`,
    },
    count: ({digits, count}) => `其余的 ${list(digits)} 中恰好有${spelt[count]}个在答案里`,
    and: (clauses) => clauses.join('，'),
    leads: {
      right: (row, right, length, isOnly) =>
        `第 ${row} 行${right === length ? '的数字全都猜对了' : right === 0 ? '一个数字也没猜对' : `${isOnly ? '只' : ''}猜对了${spelt[right]}个数字`}`,
      pegs: (rows, count, peg, isOnly) =>
        `第 ${list(rows)} 行${rows.length > 1 ? '都' : ''}${count === 0 ? '没有' : `${isOnly ? '只' : ''}有${spelt[count]}个`} ${peg}`,
      noANoB: ([noB, noA], digit, place) =>
        `${digit} 在第 ${noB} 行和第 ${noA} 行都排第 ${place} 位，一行没有 B，另一行却没有 A`,
      noBTwice: (rows, digit, [one, other]) =>
        `第 ${list(rows)} 行都没有 B，有 ${digit} 的话，它就得既在第 ${one} 位，又在第 ${other} 位`,
      compare: ([earlier, later], shared, dropped, added, change) =>
        `第 ${earlier}、${later} 行都有 ${list(shared)}，第 ${later} 行把 ${list(dropped)} 换成了 ${list(added)}，猜对的个数${changed(change)}`,
      comparePlaces: ([earlier, later], differing, change) =>
        `第 ${later} 行和第 ${earlier} 行只有第 ${list(differing)} 位不同，A 的个数${changed(change)}`,
      hold: (rows, held, length) =>
        `第 ${list(rows)} 行${held === 0 ? '一个数字也没猜对' : `${rows.length > 1 ? '一共' : ''}猜对了${held === length ? '全部' : ''}${spelt[held]}个数字`}`,
      among: (row, right, {digits, count}) =>
        `第 ${row} 行${right === count ? '只' : ''}猜对了${spelt[right]}个数字，${right === count ? '只能' : `其中${spelt[count]}个`}出自 ${list(digits)}`,
      total: (length, limit, names) =>
        `答案有${spelt[length]}个数字${limit === 'found' ? `，就是 ${list(names)}` : limit === 'left' ? `，没被排除的只有 ${list(names)}` : ''}`,
      onlyPlace: (digit) => `${digit} 在答案里，又只剩一个位置可放`,
      noPlace: (digit, isIn) => `${digit} ${isIn ? '在答案里，却' : ''}哪一位都放不了`,
      onlyDigit: (digit, place) => `第 ${place} 位${digit ? `只剩 ${digit} ` : '没有数字'}可放`,
      leadingZero: '答案不能以 0 开头',
    },
    digitIn: (digit, place) => `第 ${place} 位的 ${digit}`,
    pegs: {
      found: (lead, names) => lead + after('，就是', list(names)),
      left: (lead, names) => lead + after('，只可能是', list(names)),
      'too-many': (lead, names, peg) =>
        `${lead}${after('，可是', list(names))} ${names.length > 1 ? '都' : ''}会得到 ${peg}`,
      'too-few': (lead, names, peg) =>
        `${lead}，可是${names.length > 0 ? `${after('只有', list(names))} 能` : '哪个数字都不能'}得到 ${peg}`,
    },
    left: (lead, names) => lead + after('，其中没被排除的只有', list(names)),
    either: (options, fact, isThere) => `${options && `${options}，`}${after(isThere ? '而' : '可是', fact)}`,
    since: (reason, given) => reason + after('，因为', given),
    knowing: (lead, given) => lead + after('；又已知', given),
    leaving: (lead, {digits, count}) =>
      `${lead}，其余的 ${list(digits)} 里就${count > 0 ? `该有${spelt[count]}个` : '一个也没有'}`,
    yet: (lead, given) => lead + after('，可是', given),
    impossible: '矛盾。',

    sentence: (reason) => `${reason}。`,
    withResult: (reason, claims) => `${reason}${after('，所以', claims)}。`,
    so: (claims) => `${after('所以', claims)}。`,
    suppose: (claim) => `${after('假设', claim)}。`,
    thus: (claims) => `${after('那么', claims)}。`,
    cite: (claims, rows) =>
      rows.length > 0 ? `由第 ${list(rows)} 行可知，${claims}，只是没有简短的推法。` : `${claims}。`,
    wrongNotes: (digits) => `笔记里关于 ${list(digits)} 的标记有误，已擦掉。`,
    stepOf: (step, steps) => `第 ${step}/${steps} 步`,
    pencil: '只是假设',
  },

  advice: {
    try: (guess) => `试试 ${guess}。`,
    tryBest: (guess) => `试试 ${guess}，这是最优的猜法。`,
    fits: (left, largest) =>
      `它符合每一行，${largest === 1 ? '不中也能确定答案' : `${formatCount(left)} 个数最多只剩 ${formatCount(largest)} 个`}。`,
    test: (isProven) => `这是试探：它不符合某一行${isProven ? '，但在这里比任何符合的数都好' : ''}。`,
    leaves: (left, largest) =>
      largest === 1
        ? '看了结果就能确定答案。'
        : `${formatCount(left)} 个数最多只剩 ${formatCount(largest)} 个。`,
    fitLeaves: (fit, largest) => `符合的数里最好的是 ${fit}，猜它可能还剩 ${formatCount(largest)} 个。`,
    estimate: '这是估算结果，不保证最优。',
    onlyOne: '只剩这一个数了。',
    sure: '照着提示走必胜。',
    unsure: (found, possible) =>
      `已无法保证获胜，但这样机会最大：${formatCount(possible)} 种可能里能及时猜中 ${formatCount(found)} 种。`,
  },
};

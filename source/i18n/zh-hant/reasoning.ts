import type {reasoning as english} from '../en/reasoning.js';
import {formatCount} from '../numbers.js';

const spelt = ['零', '一', '兩', '三', '四', '五', '六'];

const list = (items: readonly (string | number)[]): string => items.join('、');
const all = (digits: string[]): string => `${list(digits)} ${digits.length > 1 ? '都' : ''}`;

function changed(change: number): string {
  return change === 0 ? '沒有變' : `${change > 0 ? '多' : '少'}了${spelt[Math.abs(change)]}個`;
}

/** A digit that follows Chinese is set off by a space. With no clause, there is nothing to say. */
const after = (words: string, clause: string): string =>
  clause && words + (/^\d/.test(clause) ? ' ' : '') + clause;

export const reasoning: typeof english = {
  reasoning: {
    claims: {
      present: (digits) => `${all(digits)}在謎底裡`,
      absent: (digits) => `${all(digits)}不在謎底裡`,
      at: (digit, place) => `${digit} 在第 ${place} 位`,
      notAt: (digits, barred) => `${all(digits)}不在第 ${list(barred)} 位`,
      atOrAbsent: (digit, place) => `有 ${digit} 的話只能在第 ${place} 位`,
    },
    count: ({digits, count}) => `其餘的 ${list(digits)} 中恰好有${spelt[count]}個在謎底裡`,
    and: (clauses) => clauses.join('，'),
    leads: {
      right: (row, right, length, isOnly) =>
        `第 ${row} 列${right === length ? '的數字全都猜對了' : right === 0 ? '一個數字也沒猜對' : `${isOnly ? '只' : ''}猜對了${spelt[right]}個數字`}`,
      pegs: (rows, count, peg, isOnly) =>
        `第 ${list(rows)} 列${rows.length > 1 ? '都' : ''}${count === 0 ? '沒有' : `${isOnly ? '只' : ''}有${spelt[count]}個`} ${peg}`,
      noANoB: ([noB, noA], digit, place) =>
        `${digit} 在第 ${noB} 列和第 ${noA} 列都排第 ${place} 位，一列沒有 B，另一列卻沒有 A`,
      noBTwice: (rows, digit, [one, other]) =>
        `第 ${list(rows)} 列都沒有 B，有 ${digit} 的話，它就得既在第 ${one} 位，又在第 ${other} 位`,
      compare: ([earlier, later], shared, dropped, added, change) =>
        `第 ${earlier}、${later} 列都有 ${list(shared)}，第 ${later} 列把 ${list(dropped)} 換成了 ${list(added)}，猜對的個數${changed(change)}`,
      comparePlaces: ([earlier, later], differing, change) =>
        `第 ${later} 列和第 ${earlier} 列只有第 ${list(differing)} 位不同，A 的個數${changed(change)}`,
      hold: (rows, held, length) =>
        `第 ${list(rows)} 列${held === 0 ? '一個數字也沒猜對' : `${rows.length > 1 ? '一共' : ''}猜對了${held === length ? '全部' : ''}${spelt[held]}個數字`}`,
      among: (row, right, {digits, count}) =>
        `第 ${row} 列${right === count ? '只' : ''}猜對了${spelt[right]}個數字，${right === count ? '只能' : `其中${spelt[count]}個`}出自 ${list(digits)}`,
      total: (length, limit, names) =>
        `謎底有${spelt[length]}個數字${limit === 'found' ? `，就是 ${list(names)}` : limit === 'left' ? `，沒被排除的只有 ${list(names)}` : ''}`,
      onlyPlace: (digit) => `${digit} 在謎底裡，又只剩一個位置可放`,
      noPlace: (digit, isIn) => `${digit} ${isIn ? '在謎底裡，卻' : ''}哪一位都放不了`,
      onlyDigit: (digit, place) => `第 ${place} 位${digit ? `只剩 ${digit} ` : '沒有數字'}可放`,
      leadingZero: '謎底不能以 0 開頭',
    },
    digitIn: (digit, place) => `第 ${place} 位的 ${digit}`,
    pegs: {
      found: (lead, names) => lead + after('，就是', list(names)),
      left: (lead, names) => lead + after('，只可能是', list(names)),
      'too-many': (lead, names, peg) =>
        `${lead}${after('，可是', list(names))} ${names.length > 1 ? '都' : ''}會得到 ${peg}`,
      'too-few': (lead, names, peg) =>
        `${lead}，可是${names.length > 0 ? `${after('只有', list(names))} 能` : '哪個數字都不能'}得到 ${peg}`,
    },
    left: (lead, names) => lead + after('，其中沒被排除的只有', list(names)),
    either: (options, fact, isThere) => `${options && `${options}，`}${after(isThere ? '而' : '可是', fact)}`,
    since: (reason, given) => reason + after('，因為', given),
    knowing: (lead, given) => lead + after('；又已知', given),
    leaving: (lead, {digits, count}) =>
      `${lead}，其餘的 ${list(digits)} 裡就${count > 0 ? `該有${spelt[count]}個` : '一個也沒有'}`,
    yet: (lead, given) => lead + after('，可是', given),
    impossible: '矛盾。',

    sentence: (reason) => `${reason}。`,
    withResult: (reason, claims) => `${reason}${after('，所以', claims)}。`,
    so: (claims) => `${after('所以', claims)}。`,
    suppose: (claim) => `${after('假設', claim)}。`,
    thus: (claims) => `${after('那麼', claims)}。`,
    cite: (claims, rows) =>
      rows.length > 0 ? `由第 ${list(rows)} 列可知，${claims}，只是沒有簡短的推法。` : `${claims}。`,
    wrongNotes: (digits) => `筆記裡關於 ${list(digits)} 的標記有誤，已擦掉。`,
    stepOf: (step, steps) => `第 ${step}/${steps} 步`,
    pencil: '只是假設',
  },

  advice: {
    try: (guess) => `試試 ${guess}。`,
    tryBest: (guess) => `試試 ${guess}，這是最佳的猜法。`,
    fits: (left, largest) =>
      `它符合每一列，${largest === 1 ? '不中也能確定謎底' : `${formatCount(left)} 個數最多只剩 ${formatCount(largest)} 個`}。`,
    test: (isProven) => `這是試探：它不符合某一列${isProven ? '，但在這裡比任何符合的數都好' : ''}。`,
    leaves: (left, largest) =>
      largest === 1
        ? '看了結果就能確定謎底。'
        : `${formatCount(left)} 個數最多只剩 ${formatCount(largest)} 個。`,
    fitLeaves: (fit, largest) => `符合的數裡最好的是 ${fit}，猜它可能還剩 ${formatCount(largest)} 個。`,
    estimate: '這是估算結果，不保證最佳。',
    onlyOne: '只剩這一個數了。',
    sure: '照著提示走必勝。',
    unsure: (found, possible) =>
      `已無法保證獲勝，但這樣機會最大：${formatCount(possible)} 種可能裡能及時猜中 ${formatCount(found)} 種。`,
  },
};

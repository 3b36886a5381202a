import type {coach as english} from '../en/coach.js';
import {formatCount} from '../numbers.js';

const rightDigits = (count: number): string => (count === 0 ? '一个数字也没猜对' : `猜对了 ${count} 个数字`);

export const coach: typeof english = {
  tips: {
    fit: {
      name: '符合每一行',
      says: '猜一个符合每一行的数。',
      example:
        '1234 得到 0A1B，所以 3 不在第 3 位：5637 不可能猜中，3567 有可能。试探不可能猜中，只有比任何符合的数都试得出更多时才值得。',
    },
    'second-guess': {
      name: '用好第一个结果',
      says: '用好第一个结果：猜对几个数字就保留几个，最多两个。',
      example: '1234 得到 0A1B，就保留其中一个数字：0156 比 5678 好。',
    },
    'tell-apart': {
      name: '分开剩下的数',
      says: '选一个能把剩下的数区分开的猜测。',
      example: '假如剩下 1234、1243、2143。猜 1243，另外两个都给 2A2B；猜 1234，三个结果各不相同。',
    },
  },
  coach: {
    onTurn: (row, reason) => `第 ${row} 次：${reason}`,
    untipped: (row, isBlunder) => `第 ${row} 次是${isBlunder ? '严重' : ''}失误。`,
    breaches: {
      out: (guess, row, digit) => `第 ${row} 行全都不对，所以答案里没有 ${digit}，${guess} 不可能猜中。`,
      noA: (guess, row, digit, place) =>
        `第 ${row} 行没有 A，所以 ${digit} 不在第 ${place} 位，${guess} 不可能猜中。`,
      right: (guess, row, count, kept) =>
        `第 ${row} 行${rightDigits(count)}，${guess} 却${kept > 0 ? `用了其中 ${kept} 个` : '一个也没用'}，不可能猜中。`,
      a: (guess, row, count, kept) =>
        `第 ${row} 行有 ${count} 个 A，${guess} 却有 ${kept} 位和它相同，不可能猜中。`,
    },
    fits: (better) => `${better} 符合每一行。`,
    onlyOne: (better) => `当时只剩 ${better} 了。`,
    keep: ({right, wanted, kept, guess, better}) =>
      `第 1 行${rightDigits(right)}，就该保留其中 ${wanted} 个。${guess} ${kept > 0 ? `保留了 ${kept} 个` : '一个也没留'}，${better} 保留 ${wanted} 个。`,
    sameScores: (few, [guess, scores], [better, betterScores]) =>
      `当时剩下 ${few.join('、')}。${guess} 依次得到 ${scores.join(' ')}，只有 ${new Set(scores).size} 种结果；${better} 依次得到 ${betterScores.join(' ')}，有 ${new Set(betterScores).size} 种。`,
    fewerScores: (left, [guess, scores], [better, betterScores]) =>
      `对剩下的 ${formatCount(left)} 个数，${guess} 只能得到 ${scores} 种结果，${better} 能得到 ${betterScores} 种，分得更细。`,
    isTest: (better) => `${better} 是试探：不可能猜中，但试得出更多，在这里值得。`,
    sooner: (better) => `猜 ${better} 平均能更快猜中。`,
    slightly: (better) => `猜 ${better} 略好一点。`,
    sureWin: (guess, better) => `猜 ${better} 一定来得及猜中，猜 ${guess} 就不一定。`,
    chance: (left, [guess, found], [better, betterFound]) =>
      `剩下的 ${formatCount(left)} 个数里，猜 ${better} 来得及猜中 ${formatCount(betterFound)} 个，猜 ${guess} 只有 ${formatCount(found)} 个。`,
    luckier: ([guess, left], [better, betterLeft]) =>
      `${guess} 运气好，只剩下 ${formatCount(left)} 个；猜 ${better} 会剩 ${formatCount(betterLeft)} 个。`,
    compared: ([guess, left], [better, betterLeft]) =>
      `猜 ${guess} 剩 ${formatCount(left)} 个；猜 ${better} ${betterLeft > 0 ? `会剩 ${formatCount(betterLeft)} 个` : '就中了'}。`,
    praise: {
      headline: '猜得好。',
      perfect: '每一步都不比提示差。',
      fitted: '每一步都符合之前的各行，也没有疏漏。',
      tested: '没有疏漏，试探的损失也很小。',
      ungraded: '有几步剩下的数太多，无法评分，所以没有要点。',
    },
    focus: (tip) => `上一局的要点：${tip}`,
    focusKept: (name) => `这一局在“${name}”上没有疏漏。`,
  },
  retry: {
    intro: (row) => `重来第 ${row} 次：同样的局面，换了数字。`,
    tip: (tip) => `诀窍：${tip}`,
    findBetter: '能猜得更好吗？',
    findAgain: '上次你猜得最优，还能做到吗？',
    followed: (guess, isFollowed) => `${guess} ${isFollowed ? '用上了' : '没用上'}这条诀窍。`,
    offer: {key: '按 a 把这一步重来一次。', word: '输入 retry 把这一步重来一次。'},
    again: {key: '按 a 换一组数字再来。', word: '输入 retry 换一组数字再来，也可以接着猜。'},
    which: (first, last) => `请选第 ${first} 到 ${last} 行。`,
  },
};

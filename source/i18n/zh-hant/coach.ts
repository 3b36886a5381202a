import type {coach as english} from '../en/coach.js';
import {formatCount} from '../numbers.js';

const rightDigits = (count: number): string => (count === 0 ? '一個數字也沒猜對' : `猜對了 ${count} 個數字`);

export const coach: typeof english = {
  tips: {
    fit: {
      name: '符合每一列',
      says: '猜一個符合每一列的數。',
      example:
        '1234 得到 0A1B，所以 3 不在第 3 位：5637 不可能猜中，3567 有可能。試探不可能猜中，只有比任何符合的數都試得出更多時才值得。',
    },
    'second-guess': {
      name: '用好第一個結果',
      says: '用好第一個結果：猜對幾個數字就保留幾個，最多兩個。',
      example: '1234 得到 0A1B，就保留其中一個數字：0156 比 5678 好。',
    },
    'tell-apart': {
      name: '分開剩下的數',
      says: '選一個能把剩下的數區分開的猜測。',
      example: '假如剩下 1234、1243、2143。猜 1243，另外兩個都給 2A2B；猜 1234，三個結果各不相同。',
    },
  },
  coach: {
    onTurn: (row, reason) => `第 ${row} 次：${reason}`,
    untipped: (row, isBlunder) => `第 ${row} 次是${isBlunder ? '嚴重' : ''}失誤。`,
    breaches: {
      out: (guess, row, digit) => `第 ${row} 列全都不對，所以謎底裡沒有 ${digit}，${guess} 不可能猜中。`,
      noA: (guess, row, digit, place) =>
        `第 ${row} 列沒有 A，所以 ${digit} 不在第 ${place} 位，${guess} 不可能猜中。`,
      right: (guess, row, count, kept) =>
        `第 ${row} 列${rightDigits(count)}，${guess} 卻${kept > 0 ? `用了其中 ${kept} 個` : '一個也沒用'}，不可能猜中。`,
      a: (guess, row, count, kept) =>
        `第 ${row} 列有 ${count} 個 A，${guess} 卻有 ${kept} 位和它相同，不可能猜中。`,
    },
    fits: (better) => `${better} 符合每一列。`,
    onlyOne: (better) => `當時只剩 ${better} 了。`,
    keep: ({right, wanted, kept, guess, better}) =>
      `第 1 列${rightDigits(right)}，就該保留其中 ${wanted} 個。${guess} ${kept > 0 ? `保留了 ${kept} 個` : '一個也沒留'}，${better} 保留 ${wanted} 個。`,
    sameScores: (few, [guess, scores], [better, betterScores]) =>
      `當時剩下 ${few.join('、')}。${guess} 依次得到 ${scores.join(' ')}，只有 ${new Set(scores).size} 種結果；${better} 依次得到 ${betterScores.join(' ')}，有 ${new Set(betterScores).size} 種。`,
    fewerScores: (left, [guess, scores], [better, betterScores]) =>
      `對剩下的 ${formatCount(left)} 個數，${guess} 只能得到 ${scores} 種結果，${better} 能得到 ${betterScores} 種，分得更細。`,
    isTest: (better) => `${better} 是試探：不可能猜中，但試得出更多，在這裡值得。`,
    sooner: (better) => `猜 ${better} 平均能更快猜中。`,
    slightly: (better) => `猜 ${better} 略好一點。`,
    sureWin: (guess, better) => `猜 ${better} 一定來得及猜中，猜 ${guess} 就不一定。`,
    chance: (left, [guess, found], [better, betterFound]) =>
      `剩下的 ${formatCount(left)} 個數裡，猜 ${better} 來得及猜中 ${formatCount(betterFound)} 個，猜 ${guess} 只有 ${formatCount(found)} 個。`,
    luckier: ([guess, left], [better, betterLeft]) =>
      `${guess} 運氣好，只剩下 ${formatCount(left)} 個；猜 ${better} 會剩 ${formatCount(betterLeft)} 個。`,
    compared: ([guess, left], [better, betterLeft]) =>
      `猜 ${guess} 剩 ${formatCount(left)} 個；猜 ${better} ${betterLeft > 0 ? `會剩 ${formatCount(betterLeft)} 個` : '就中了'}。`,
    praise: {
      headline: '猜得好。',
      perfect: '每一步都不比提示差。',
      fitted: '每一步都符合之前的各列，也沒有疏漏。',
      tested: '沒有疏漏，試探的損失也很小。',
      ungraded: '有幾步剩下的數太多，無法評分，所以沒有要點。',
    },
    focus: (tip) => `上一局的要點：${tip}`,
    focusKept: (name) => `這一局在「${name}」上沒有疏漏。`,
  },
  retry: {
    intro: (row) => `重來第 ${row} 次：同樣的局面，換了數字。`,
    tip: (tip) => `訣竅：${tip}`,
    findBetter: '能猜得更好嗎？',
    findAgain: '上次你猜得最佳，還能做到嗎？',
    followed: (guess, isFollowed) => `${guess} ${isFollowed ? '用上了' : '沒用上'}這條訣竅。`,
    offer: {key: '按 a 把這一步重來一次。', word: '輸入 retry 把這一步重來一次。'},
    again: {key: '按 a 換一組數字再來。', word: '輸入 retry 換一組數字再來，也可以接著猜。'},
    which: (first, last) => `請選第 ${first} 到 ${last} 列。`,
  },
};

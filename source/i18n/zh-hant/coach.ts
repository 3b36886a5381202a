import type {coach as english} from '../en/coach.js';
import {formatCount} from '../numbers.js';

export const coach: typeof english = {
  coach: {
    marks: {found: '猜中', fits: '符合', test: '試探'},
    breaksRow: (row) => `不合第 ${row} 列`,
    onTurn: (row, sentence) => `第 ${row} 次：${sentence}`,
    found: (guess) => `${guess} 猜中了。`,
    opens: (guess) => `猜 ${guess} 時還沒有要符合的列。`,
    wasTest: (guess, row) => `${guess} 是試探：它不符合第 ${row} 列，但換成符合的數也好不了多少。`,
    breaks: (guess, row) => `${guess} 不符合第 ${row} 列。`,
    breaksCheaply: (guess, row) => `${guess} 不符合第 ${row} 列，不過損失不大。`,
    wouldFit: (better) => `符合每一列的數有 ${better}。`,
    onlyOne: (better) => `當時只剩 ${better} 了。`,
    tellsFew: (guess, left) => `${guess} 符合每一列，但不太能分辨剩下的 ${formatCount(left)} 個數。`,
    gaveUpWin: (guess, left) => `${guess} 符合每一列，但在還剩 ${formatCount(left)} 個數時錯過了必勝的機會。`,
    couldLeave: (most, better, isTest, fewer) =>
      `猜它之後，可能還剩 ${formatCount(most)} 個；${isTest ? `用 ${better} 試探` : `猜 ${better}`}，最多只剩 ${formatCount(fewer)} 個。`,
    leavesEasier: '而後者剩下的數更容易分清。',
    scoresOf: (guess) => `剩下的數，按 ${guess} 會得到的結果分組：`,
    wouldGet: (size, score) => `${score} 有 ${formatCount(size)} 個`,
    seeBuild: (key) => `按 ${key} 一步步拼出它。`,
    summary: {
      praise: (hasTest) => `猜得好：每一次都符合之前的各列${hasTest ? '，或是合理的試探' : ''}。`,
      praiseFor: (row, guess, left, isBest) =>
        `猜得好：第 ${row} 次時還剩 ${formatCount(left)} 個數，要分辨它們，你的 ${guess} ${isBest ? '就是' : '接近'}最好的猜法。`,
      noneBroken: (hasTest) => `每一次都符合之前的各列${hasTest ? '，或是試探' : ''}。`,
      lucky: '第一次就猜中，全憑運氣。',
      ungraded: (rows) => `第 ${rows.join('、')} 次不符合之前的某一列。當時剩下的數太多，算不出差了多少。`,
    },
    offer: '輸入 review 看每一次猜得怎麼樣。',
  },
  retry: {
    intro: (row) => `重來第 ${row} 次，換了數字。`,
    fit: '找一個符合每一列的數。',
    tellThese: (numbers) => `找一個能分辨這些數的猜法：${numbers.join('、')}。`,
    tellMany: (left) => `找一個能分辨剩下 ${formatCount(left)} 個數的猜法。`,
    offer: {
      key: '按 r 看覆盤，按 a 把這一步重來一次。',
      word: '輸入 retry 把這一步重來一次。',
    },
    again: {key: '按 a 換一組數字再來，也可以接著猜。', word: '輸入 retry 換一組數字再來，也可以接著猜。'},
    which: (first, last) => `請選第 ${first} 到 ${last} 列。`,
  },
};

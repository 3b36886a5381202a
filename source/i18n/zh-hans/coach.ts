import type {coach as english} from '../en/coach.js';
import {formatCount} from '../numbers.js';

export const coach: typeof english = {
  coach: {
    marks: {found: '猜中', fits: '符合', test: '试探'},
    breaksRow: (row) => `不合第 ${row} 行`,
    onTurn: (row, sentence) => `第 ${row} 次：${sentence}`,
    found: (guess) => `${guess} 猜中了。`,
    opens: (guess) => `猜 ${guess} 时还没有要符合的行。`,
    wasTest: (guess, row) => `${guess} 是试探：它不符合第 ${row} 行，但换成符合的数也好不了多少。`,
    breaks: (guess, row) => `${guess} 不符合第 ${row} 行。`,
    breaksCheaply: (guess, row) => `${guess} 不符合第 ${row} 行，不过损失不大。`,
    wouldFit: (better) => `符合每一行的数有 ${better}。`,
    onlyOne: (better) => `当时只剩 ${better} 了。`,
    tellsFew: (guess, left) => `${guess} 符合每一行，但不太能分辨剩下的 ${formatCount(left)} 个数。`,
    gaveUpWin: (guess, left) => `${guess} 符合每一行，但在还剩 ${formatCount(left)} 个数时错过了必胜的机会。`,
    couldLeave: (most, better, isTest, fewer) =>
      `猜它之后，可能还剩 ${formatCount(most)} 个；${isTest ? `用 ${better} 试探` : `猜 ${better}`}，最多只剩 ${formatCount(fewer)} 个。`,
    leavesEasier: '而后者剩下的数更容易分清。',
    scoresOf: (guess) => `剩下的数，按 ${guess} 会得到的结果分组：`,
    wouldGet: (size, score) => `${score} 有 ${formatCount(size)} 个`,
    seeBuild: (key) => `按 ${key} 一步步拼出它。`,
    summary: {
      praise: (hasTest) => `猜得好：每一次都符合之前的各行${hasTest ? '，或是合理的试探' : ''}。`,
      praiseFor: (row, guess, left, isBest) =>
        `猜得好：第 ${row} 次时还剩 ${formatCount(left)} 个数，要分辨它们，你的 ${guess} ${isBest ? '就是' : '接近'}最好的猜法。`,
      noneBroken: (hasTest) => `每一次都符合之前的各行${hasTest ? '，或是试探' : ''}。`,
      lucky: '第一次就猜中，全凭运气。',
      ungraded: (rows) => `第 ${rows.join('、')} 次不符合之前的某一行。当时剩下的数太多，算不出差了多少。`,
    },
    offer: '输入 review 看每一次猜得怎么样。',
  },
  retry: {
    intro: (row) => `重来第 ${row} 次，换了数字。`,
    fit: '找一个符合每一行的数。',
    tellThese: (numbers) => `找一个能分辨这些数的猜法：${numbers.join('、')}。`,
    tellMany: (left) => `找一个能分辨剩下 ${formatCount(left)} 个数的猜法。`,
    offer: {
      key: '按 r 看复盘，按 a 把这一步重来一次。',
      word: '输入 retry 把这一步重来一次。',
    },
    again: {key: '按 a 换一组数字再来，也可以接着猜。', word: '输入 retry 换一组数字再来，也可以接着猜。'},
    which: (first, last) => `请选第 ${first} 到 ${last} 行。`,
  },
};

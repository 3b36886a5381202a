import type {review as english} from '../en/review.js';
import {formatCount} from '../numbers.js';

export const review: typeof english = {
  columns: {
    guess: '猜測',
    score: '結果',
    left: '剩餘',
    best: '最佳',
    cost: '損失',
    luck: '運氣',
  },

  review: {
    title: '覆盤',
    sum: (par, cost, minus, luck) => `基準 ${par} + 損失 ${cost} ${minus} 運氣 ${luck}`,
    total: (turns) => `${turns} 次`,
    stillToGo: (turns, more) => `${turns} + 還需 ${more}`,
    empty: '這一局還沒猜過，沒有可覆盤的內容。',
    verdicts: {
      best: ['最佳', '沒有更好的猜法。'],
      good: ['不錯', '猜得不錯。'],
      loose: ['欠佳', '猜得欠佳。'],
      mistake: ['失誤', '這是一次失誤。'],
      blunder: ['嚴重失誤', '這是一次嚴重失誤。'],
    },
    goodTest: '它不可能猜中，但試出了有用的線索。',
    couldNotBe: ({row, score}) => `它不可能是謎底，否則第 ${row} 列就該是 ${score}。`,
    wasBetter: (guess) => `猜 ${guess} 更好。`,
    luckOfScore: (isGood) => `這個結果運氣${isGood ? '不錯' : '不好'}。`,
    walkthrough: (turn, number) => `猜完第 ${turn} 次，就只剩 ${number} 了。可以這樣推出來：`,
    lucky: '運氣好',
    unlucky: '運氣差',
    split: (turn, before) => `第 ${turn} 次：之前有 ${formatCount(before)} 種可能`,
    played: (guess) => `實猜 ${guess}`,
    best: (guess) => `最佳 ${guess}`,
    scores: (count) => `${count} 種結果`,
    smallerGroups: (count) => `另有 ${count} 組`,
    bestRefused: (guess) => `嚴格模式下不能猜 ${guess}。`,
    evenGroups: '每一條是會得到該結果的可能有多少種。條越短，越快猜中。',
    key: '基準是最佳玩法的平均次數。損失是因猜法欠佳而多用的次數，運氣是靠結果省下的次數。',
    costKey: '損失是因猜法欠佳而多用的次數。',
    inexact: '有幾步可能的組合太多，無法評分；~ 表示估算結果。',
    totalCost: (cost) => `猜法欠佳共多用了 ${cost} 次。`,
    flawless: '每一步都不比提示差。',
    noFault: '能評分的幾步都不比提示差。',
    lessons: {
      'ruled-out': ({row, guess, better, by, possible}) => [
        `第 ${row} 次：${guess} 不可能是謎底。`,
        `否則第 ${by.row} 列就該是 ${by.score}。${possible > 1 ? `${better} 符合每一列，猜它更好。` : ''}`,
      ],
      'dead-digit': ({row, guess, better, digit, by}) => [
        `第 ${row} 次：${guess} 在 ${digit} 上浪費了一位。`,
        `第 ${by} 列一個數字也沒猜對，${digit} 早已排除。猜 ${better} 更好。`,
      ],
      split: ({row, guess, better, worst, betterWorst}) => [
        `第 ${row} 次：${guess} 試出的線索太少。`,
        `猜它最多會剩 ${formatCount(worst)} 種可能，猜 ${better} 最多只剩 ${formatCount(betterWorst)} 種。`,
      ],
      gamble: ({row, guess, better}) => [
        `第 ${row} 次：${guess} 猜中了，但靠的是運氣。`,
        `平均來說，猜 ${better} 贏得更快。`,
      ],
      average: ({row, guess, better}) => [
        `第 ${row} 次：${guess} 試出的線索太少。`,
        `猜 ${better} 平均能更快猜中。`,
      ],
      slight: ({row, guess, better}) => [
        '沒有一步猜得差。',
        `第 ${row} 次猜 ${better} 會比猜 ${guess} 略好一點。`,
      ],
      'sure-win': ({row, guess, better}) => [
        `第 ${row} 次錯過了必勝的機會。`,
        `猜 ${better} 一定來得及猜中，猜 ${guess} 就不一定。`,
      ],
      chance: ({row, guess, better, possible, found, betterFound}) => [
        `第 ${row} 次降低了及時猜中的機會。`,
        `${formatCount(possible)} 種可能裡，猜 ${better} 來得及猜中 ${formatCount(betterFound)} 種，猜 ${guess} 只有 ${formatCount(found)} 種。`,
      ],
    },
    remaining: (numbers) => `之後${numbers.length > 1 ? '還剩' : '只剩'} ${numbers.join('、')}。`,
    turn: (row, guess, score, left) =>
      `第 ${row} 次：${guess} 得到 ${score}${left > 0 ? `，剩 ${formatCount(left)} 種可能` : ''}。`,
    better: (guess) => `宜猜 ${guess}`,
    ungraded: '可能的組合太多，無法評分。',
  },
};

import type {review as english} from '../en/review.js';
import {formatCount} from '../numbers.js';

export const review: typeof english = {
  columns: {
    guess: '猜测',
    score: '结果',
    left: '剩余',
    best: '最优',
    cost: '损失',
    luck: '运气',
  },

  review: {
    title: '复盘',
    sum: (par, cost, minus, luck) => `基准 ${par} + 损失 ${cost} ${minus} 运气 ${luck}`,
    total: (turns) => `${turns} 次`,
    stillToGo: (turns, more) => `${turns} + 还需 ${more}`,
    empty: '这一局还没猜过，没有可复盘的。',
    verdicts: {
      best: ['最优', '没有更好的猜法。'],
      good: ['不错', '猜得不错。'],
      loose: ['欠佳', '猜得欠佳。'],
      mistake: ['失误', '这是一次失误。'],
      blunder: ['严重失误', '这是一次严重失误。'],
    },
    goodTest: '它不可能猜中，但试出了有用的线索。',
    couldNotBe: ({row, score}) => `它不可能是答案，否则第 ${row} 行就该是 ${score}。`,
    wasBetter: (guess) => `猜 ${guess} 更好。`,
    luckOfScore: (isGood) => `这个结果运气${isGood ? '不错' : '不好'}。`,
    walkthrough: (turn, number) => `猜完第 ${turn} 次，就只剩 ${number} 了。可以这样推出来：`,
    lucky: '运气好',
    unlucky: '运气差',
    split: (turn, before) => `第 ${turn} 次：此前有 ${formatCount(before)} 种可能`,
    played: (guess) => `实猜 ${guess}`,
    best: (guess) => `最优 ${guess}`,
    scores: (count) => `${count} 种结果`,
    smallerGroups: (count) => `另有 ${count} 组`,
    bestRefused: (guess) => `严格模式下不能猜 ${guess}。`,
    evenGroups: '每一条是会得到该结果的可能有多少种。条越短，越快猜中。',
    key: '基准是最优玩法的平均次数。损失是因猜法欠佳而多用的次数，运气是靠结果省下的次数。',
    costKey: '损失是因猜法欠佳而多用的次数。',
    inexact: '有几步可能的组合太多，无法评分；~ 表示估算结果。',
    totalCost: (cost) => `猜法欠佳共多用了 ${cost} 次。`,
    flawless: '每一步都不比提示差。',
    noFault: '能评分的几步都不比提示差。',
    lessons: {
      'ruled-out': ({row, guess, better, by, possible}) => [
        `第 ${row} 次：${guess} 不可能是答案。`,
        `否则第 ${by.row} 行就该是 ${by.score}。${possible > 1 ? `${better} 符合每一行，猜它更好。` : ''}`,
      ],
      'dead-digit': ({row, guess, better, digit, by}) => [
        `第 ${row} 次：${guess} 在 ${digit} 上浪费了一位。`,
        `第 ${by} 行一个数字也没猜对，${digit} 早已排除。猜 ${better} 更好。`,
      ],
      split: ({row, guess, better, worst, betterWorst}) => [
        `第 ${row} 次：${guess} 试出的线索太少。`,
        `猜它最多会剩 ${formatCount(worst)} 种可能，猜 ${better} 最多只剩 ${formatCount(betterWorst)} 种。`,
      ],
      gamble: ({row, guess, better}) => [
        `第 ${row} 次：${guess} 猜中了，但靠的是运气。`,
        `平均来说，猜 ${better} 赢得更快。`,
      ],
      average: ({row, guess, better}) => [
        `第 ${row} 次：${guess} 试出的线索太少。`,
        `猜 ${better} 平均能更快猜中。`,
      ],
      slight: ({row, guess, better}) => [
        '没有一步猜得差。',
        `第 ${row} 次猜 ${better} 会比猜 ${guess} 略好一点。`,
      ],
      'sure-win': ({row, guess, better}) => [
        `第 ${row} 次错过了必胜的机会。`,
        `猜 ${better} 一定来得及猜中，猜 ${guess} 就不一定。`,
      ],
      chance: ({row, guess, better, possible, found, betterFound}) => [
        `第 ${row} 次降低了及时猜中的机会。`,
        `${formatCount(possible)} 种可能里，猜 ${better} 来得及猜中 ${formatCount(betterFound)} 种，猜 ${guess} 只有 ${formatCount(found)} 种。`,
      ],
    },
    remaining: (numbers) => `此后${numbers.length > 1 ? '还剩' : '只剩'} ${numbers.join('、')}。`,
    turn: (row, guess, score, left) =>
      `第 ${row} 次：${guess} 得到 ${score}${left > 0 ? `，剩 ${formatCount(left)} 种可能` : ''}。`,
    better: (guess) => `宜猜 ${guess}`,
    ungraded: '可能的组合太多，无法评分。',
  },
};

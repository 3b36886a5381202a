import type {review as english} from '../en/review.js';

export const review: typeof english = {
  columns: {
    guess: '猜测',
    score: '结果',
    left: '剩余',
    verdict: '评价',
    best: '最优',
    cost: '损失',
    luck: '运气',
  },
  review: {
    title: '复盘',
    empty: '这一局还没猜过，没有可复盘的。',
    figures: '数据',
    verdicts: {best: '最优', good: '不错', loose: '欠佳', mistake: '失误', blunder: '严重失误'},
    sum: (par, cost, luck, isLucky) =>
      `完美的玩法平均要猜 ${par} 次。你的选择多花了 ${cost} 次，${isLucky ? '好' : '坏'}运气合计 ${luck}。`,
    stillToGo: (more) => `从这里起平均还要 ${more} 次。`,
    totalCost: (cost) => `你的猜法共损失 ${cost} 次。`,
    costOfBest: '损失不考虑严格模式和次数限制，所以最优的一步也可能有损失。',
    inexact: '有几步剩下的数太多，无法评分；~ 表示估算结果。',
    played: '实猜',
    better: '更好',
    byScore: '剩下的数，按结果分组',
    smallerGroups: (count) => `另有 ${count} 种`,
  },
};

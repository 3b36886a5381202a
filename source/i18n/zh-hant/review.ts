import type {review as english} from '../en/review.js';

export const review: typeof english = {
  columns: {
    guess: '猜測',
    score: '結果',
    left: '剩餘',
    verdict: '評價',
    best: '最佳',
    cost: '損失',
    luck: '運氣',
  },
  review: {
    title: '覆盤',
    empty: '這一局還沒猜過，沒有可覆盤的內容。',
    figures: '數據',
    verdicts: {best: '最佳', good: '不錯', loose: '欠佳', mistake: '失誤', blunder: '嚴重失誤'},
    sum: (par, cost, luck, isLucky) =>
      `完美的玩法平均要猜 ${par} 次。你的選擇多花了 ${cost} 次，${isLucky ? '好' : '壞'}運氣合計 ${luck}。`,
    stillToGo: (more) => `從這裡起平均還要 ${more} 次。`,
    totalCost: (cost) => `你的猜法共損失 ${cost} 次。`,
    costOfBest: '損失不考慮嚴格模式和次數限制，所以最佳的一步也可能有損失。',
    inexact: '有幾步剩下的數太多，無法評分；~ 表示估算結果。',
    played: '實猜',
    better: '更好',
    byScore: '剩下的數，按結果分組',
    smallerGroups: (count) => `另有 ${count} 種`,
  },
};

import type {stats as english} from '../en/stats.js';
import {formatCount} from '../numbers.js';

export const stats: typeof english = {
  stats: {
    title: '統計',
    none: '還沒有玩完的對局。玩一局再來看看吧。',
    games: (played, won) => `共 ${formatCount(played)} 局，勝 ${formatCount(won)} 局`,
    allKinds: (games) => `各類對局：${games}`,
    assisted: (count) => `${formatCount(count)} 局有輔助`,
    drawn: (count) => `平手 ${formatCount(count)} 局`,
    streak: (now, best) => `連勝 ${now} 局（最高 ${best}）`,
    standing: (average, streak) => `你平均 ${average} 次猜中，目前連勝 ${formatCount(streak)} 局。`,
    puzzles: (levels) => `解出的推理題：${levels}`,
    puzzleLevel: (level, {played, solved, clean}) =>
      `${level} ${formatCount(solved)}/${formatCount(played)}${clean > 0 ? `（${formatCount(clean)} 道完美）` : ''}`,
    brokenRows: (count) => `${count} 次不符合`,
    history: '對局和推理題',
    counting: '正在統計對局……',
    grading: '正在覆盤最近的對局……',
    figures: {
      played: '各類對局合計',
      won: (games) => `贏了 ${formatCount(games)} 局`,
      streak: '連勝',
      dailyStreak: '每日一題連勝',
      best: (streak) => `最高 ${streak}`,
      puzzles: (count) => `解出 ${formatCount(count)} 題`,
    },
    puzzleResult: (answers) => (answers > 0 ? `${answers} 次解出` : '已放棄'),
    latestPuzzles: '最近的推理題，以及再玩一次的指令：',
    dailyStreak: (now, best) => `每日一題連勝 ${now} 天（最高 ${best}）`,
    average: (average) => `勝局平均 ${average} 次`,
    par: (par) => `完美玩法 ${par}`,
    chart: '各次數的勝局',
    latest: '最近的對局（用 1a2b review --game N 覆盤）：',
    winsIn: (wins, turns) => `${turns} 次猜中 ${formatCount(wins)} 局`,
    results: {
      won: (turns) => `${turns} 次獲勝`,
      lost: (turns) => `${turns} 次告負`,
      draw: (turns) => `${turns} 次平手`,
    },
  },
  progress: {
    title: '你的進步',
    brokenRows: (rows, games, earlier) =>
      `最近 ${games} 局共有 ${rows} 次不符合${earlier ? `，再之前的 ${earlier.games} 局有 ${earlier.rows} 次` : ''}。`,
    toldFew: (games, earlier) =>
      `其中 ${games} 局有不太能分辨的猜法${earlier === null ? '' : `（之前是 ${earlier} 局）`}。`,
    standings: {
      fit: '重點練這一條：每一次都拼一個符合每一列的數。',
      'tell-apart': '下一步：挑能分辨剩下的數的猜法。',
      learned: '你的猜法既符合各列，又能分辨剩下的數。',
    },
    of: (kind) => `${kind}，無輔助的對局：`,
    tooFew: (needed, games) => `要看進步，需要同一類、無輔助的對局 ${needed} 局，現在有 ${games} 局。`,
    notCounted: '不計入：用了檢查或放棄的對局、魔鬼模式，以及無法評分的規則。',
    cost: (cost, earlier) => `每局比完美的玩法多 ${cost} 次${earlier ? `（之前是 ${earlier} 次）` : ''}。`,
  },
};

import type {stats as english} from '../en/stats.js';
import {formatCount} from '../numbers.js';

export const stats: typeof english = {
  stats: {
    title: '统计',
    none: '还没有玩完的对局。玩一局再来看看吧。',
    games: (played, won) => `共 ${formatCount(played)} 局，胜 ${formatCount(won)} 局`,
    allKinds: (games) => `各类对局：${games}`,
    assisted: (count) => `${formatCount(count)} 局有辅助`,
    drawn: (count) => `平 ${formatCount(count)} 局`,
    streak: (now, best) => `连胜 ${now} 局（最高 ${best}）`,
    standing: (average, streak) => `你平均 ${average} 次猜中，目前连胜 ${formatCount(streak)} 局。`,
    puzzles: (levels) => `解出的推理题：${levels}`,
    puzzleLevel: (level, {played, solved, clean}) =>
      `${level} ${formatCount(solved)}/${formatCount(played)}${clean > 0 ? `（${formatCount(clean)} 道完美）` : ''}`,
    brokenRows: (count) => `${count} 次不符合`,
    history: '对局和推理题',
    counting: '正在统计对局……',
    grading: '正在复盘最近的对局……',
    figures: {
      played: '各类对局合计',
      won: (games) => `赢了 ${formatCount(games)} 局`,
      streak: '连胜',
      dailyStreak: '每日一题连胜',
      best: (streak) => `最高 ${streak}`,
      puzzles: (count) => `解出 ${formatCount(count)} 题`,
    },
    puzzleResult: (answers) => (answers > 0 ? `${answers} 次解出` : '已放弃'),
    latestPuzzles: '最近的推理题，以及再玩一次的命令：',
    dailyStreak: (now, best) => `每日一题连胜 ${now} 天（最高 ${best}）`,
    average: (average) => `胜局平均 ${average} 次`,
    par: (par) => `完美玩法 ${par}`,
    chart: '各次数的胜局',
    latest: '最近的对局（用 1a2b review --game N 复盘）：',
    winsIn: (wins, turns) => `${turns} 次猜中 ${formatCount(wins)} 局`,
    results: {
      won: (turns) => `${turns} 次获胜`,
      lost: (turns) => `${turns} 次告负`,
      draw: (turns) => `${turns} 次平局`,
    },
  },
  progress: {
    title: '你的进步',
    brokenRows: (rows, games, earlier) =>
      `最近 ${games} 局共有 ${rows} 次不符合${earlier ? `，再之前的 ${earlier.games} 局有 ${earlier.rows} 次` : ''}。`,
    toldFew: (games, earlier) =>
      `其中 ${games} 局有不太能分辨的猜法${earlier === null ? '' : `（之前是 ${earlier} 局）`}。`,
    standings: {
      fit: '重点练这一条：每一次都拼一个符合每一行的数。',
      'tell-apart': '下一步：挑能分辨剩下的数的猜法。',
      learned: '你的猜法既符合各行，又能分辨剩下的数。',
    },
    of: (kind) => `${kind}，无辅助的对局：`,
    tooFew: (needed, games) => `要看进步，需要同一类、无辅助的对局 ${needed} 局，现在有 ${games} 局。`,
    notCounted: '不计入：用了检查或放弃的对局、魔鬼模式，以及无法评分的规则。',
    cost: (cost, earlier) => `每局比完美的玩法多 ${cost} 次${earlier ? `（之前是 ${earlier} 次）` : ''}。`,
  },
};

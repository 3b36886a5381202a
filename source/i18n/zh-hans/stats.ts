import type {stats as english} from '../en/stats.js';
import {formatCount} from '../numbers.js';

export const stats: typeof english = {
  stats: {
    title: '统计',
    none: '还没有玩完的对局。玩一局再来看看吧。',
    games: (played, won) => `共 ${formatCount(played)} 局，胜 ${formatCount(won)} 局`,
    assisted: (count) => `${formatCount(count)} 局用了提示`,
    drawn: (count) => `平 ${formatCount(count)} 局`,
    streak: (now, best) => `连胜 ${now} 局（最高 ${best}）`,
    puzzles: (levels) => `解出的推理题：${levels}`,
    puzzleLevel: (level, {played, solved, clean}) =>
      `${level} ${formatCount(solved)}/${formatCount(played)}${clean > 0 ? `（${formatCount(clean)} 道完美）` : ''}`,
    cost: (cost) => `损失 ${cost}`,
    history: '对局和推理题',
    counting: '正在统计对局……',
    grading: '正在复盘最近的对局……',
    figures: {
      played: '总局数',
      won: '胜局',
      average: '胜局平均次数',
      streak: '连胜',
      best: (streak) => `最高 ${streak}`,
      daily: (streak) => `每日 ${streak}`,
      puzzles: (count) => `另解出 ${formatCount(count)} 题`,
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
    slips: '有疏漏的局数',
    now: '最近',
    earlier: '之前',
    slipped: (games, of) => `近 ${of} 局有 ${games} 局`,
    before: (games, of) => `之前 ${games}/${of}`,
    workOn: (tip) => `重点练这一条：${tip}`,
    noHabit: '没有哪条诀窍在两局以上出现疏漏。',
    tooFew: '不用提示玩完三局经典对局，就能看到进步情况。',
    cost: (cost, trend) => `你平均每局比完美的玩法多用 ${cost} 次${trend}。`,
    trends: {
      down: (earlier) => `，低于之前的 ${earlier} 次`,
      same: () => '，和之前差不多',
      up: (earlier) => `，高于之前的 ${earlier} 次`,
    },
  },
};

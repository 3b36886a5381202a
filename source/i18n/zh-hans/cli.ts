import type {cli as english} from '../en/cli.js';
import {formatCount} from '../numbers.js';

export const cli: typeof english = {
  usage: {
    pitch: '猜数字：根据 1A2B 这样的结果，推理出答案。',
    commandsTitle: '命令',
    flagsTitle: '选项',
    commands: {
      '': '开始游戏；有没玩完的就继续',
      daily: '今天或之前某天的每日一题',
      reverse: '你出题，电脑来猜',
      duel: '和电脑对战',
      evil: '挑战没有预设答案的电脑',
      challenge: '自己出题，生成挑战码',
      play: '玩朋友发来的挑战码',
      solve: '根据线索求下一步的最优猜法',
      review: '复盘指定的一局，或最近一局',
      stats: '胜场、连胜和平均次数',
      demo: '观看自动演示',
    },
    flags: {
      length: '位数，2 到 6（默认 4）',
      digits: '可用的数字范围（默认 0-9）',
      repeats: '允许数字重复',
      turns: '可猜次数，1 到 99（默认 8）',
      preset: 'classic、short、long 或 mastermind',
      strict: '不接受已被线索排除的猜测',
      secret: '用指定答案练习，不保存',
      level: '对战难度：easy、normal 或 perfect',
      prove: '用于 solve：不查开局库，从头搜索',
      lang: 'en、zh-Hans 或 zh-Hant',
      plain: '逐行模式，输出文字',
      json: '逐行模式，输出 JSON Lines',
      ascii: '只用 ASCII 符号',
      color: '不使用颜色',
      dataDir: '存放对局和设置的文件夹',
      help: '显示本帮助',
      version: '显示版本号',
      mouse: '不使用鼠标',
      motion: '不使用动画',
      game: '用于 review：倒数第 N 局',
    },
  },

  usageError: {
    unknownCommand: (name, allowed) => `没有 "${name}" 这个命令。可用的命令：${allowed}。`,
    unknownFlag: (flag, allowed) => `没有 ${flag} 这个选项。可用的选项：${allowed}。`,
    misplacedFlag: (flag, command, allowed) => `"${command}" 不能搭配 ${flag}，它可用的选项：${allowed}。`,
    badArguments: (usage) => `参数不对。用法：${usage}`,
    badValue: (flag, value, allowed) => `${flag} 不能是 "${value}"。应为：${allowed}。`,
    noValue: '不带值',
    folder: '文件夹的路径',
    rules: {
      length: () => '2 到 6 的整数',
      turns: () => '1 到 99 的整数',
      digits: () => '至少包含两个数字的范围，例如 1-9',
      'too-few-digits': ({length, digits}) =>
        `${digits} 凑不出 ${length} 个不同的数字。请扩大范围、减少位数，或允许重复。`,
    },
    about: (what, problem) => `${what}：${problem}`,
    badClue: '线索应写成 猜测=结果，例如 1234=1A2B。',
    badDate: (date) => `"${date}" 不是有效的日期，请写成 YYYY-MM-DD。`,
    futureDate: (date, today) => `${date} 还没到，最新的一题是 ${today}。`,
    badCode: (code) => `"${code}" 不是挑战码，或者抄错了。挑战码由 9 个字母和数字组成。`,
    tooLargeToProve: '这套规则太大，无法使用 --prove。最多支持 4 位、5,040 种可能。',
    noSecret: '出题需要一个数：请输入，或使用 --secret。',
    seeHelp: '详见 1a2b --help。',
    gameNumber: (games) =>
      games > 0 ? `1 到 ${formatCount(games)} 的整数` : '已结束对局的编号，但目前还没有',
  },
  failed: (cause) => `出错了：${cause}`,

  solve: {
    possible: (count) => `还有 ${formatCount(count)} 种可能。`,
    exact: (guess, expected, total) =>
      `最优猜法：${guess}。已证明平均还需 ${expected} 次（所有可能合计 ${formatCount(total)} 次）。`,
    estimate: (guess) => `推荐猜法：${guess}。这是估算，未证明最优。`,
    proving: (positions) => `证明中... 已搜索 ${formatCount(positions)} 个局面`,
  },
  challenge: {ask: '输入一个数，让朋友来猜：', send: '把这一行发给朋友：'},
  nothingToReview: '还没有可以复盘的对局，先玩一局吧！',
  demo: '演示：按任意键停止',
};

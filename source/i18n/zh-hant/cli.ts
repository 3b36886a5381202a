import type {cli as english} from '../en/cli.js';
import {formatCount} from '../numbers.js';

export const cli: typeof english = {
  usage: {
    pitch: '猜數字：根據 1A2B 這樣的結果，推理出謎底。',
    commandsTitle: '指令',
    flagsTitle: '選項',
    commands: {
      '': '開始遊戲；有沒玩完的就接著玩',
      daily: '今天或先前某天的每日一題',
      reverse: '你出題，電腦來猜',
      duel: '和電腦對戰',
      evil: '挑戰沒有預設謎底的電腦',
      challenge: '自己出題，產生挑戰碼',
      play: '玩朋友傳來的挑戰碼',
      solve: '根據線索求下一步的最佳猜法',
      review: '覆盤指定的一局，或最近一局',
      stats: '勝場、連勝與平均次數',
      demo: '觀看自動示範',
    },
    flags: {
      length: '位數，2 到 6（預設 4）',
      digits: '可用的數字範圍（預設 0-9）',
      repeats: '允許數字重複',
      turns: '可猜次數，1 到 99（預設 8）',
      preset: 'classic、short、long 或 mastermind',
      strict: '不接受已被線索排除的猜測',
      secret: '用指定的謎底練習，不儲存',
      level: '對戰難度：easy、normal 或 perfect',
      prove: '用於 solve：不查開局庫，從頭搜尋',
      lang: 'en、zh-Hans 或 zh-Hant',
      plain: '逐行模式，輸出文字',
      json: '逐行模式，輸出 JSON Lines',
      ascii: '只用 ASCII 符號',
      color: '不使用色彩',
      dataDir: '存放對局與設定的資料夾',
      help: '顯示這份說明',
      version: '顯示版本',
      mouse: '不使用滑鼠',
      motion: '不使用動畫',
      game: '用於 review：倒數第 N 局',
    },
  },

  usageError: {
    unknownCommand: (name, allowed) => `沒有「${name}」這個指令。可用的指令：${allowed}。`,
    unknownFlag: (flag, allowed) => `沒有 ${flag} 這個選項。可用的選項：${allowed}。`,
    misplacedFlag: (flag, command, allowed) => `「${command}」不能搭配 ${flag}，它可用的選項：${allowed}。`,
    badArguments: (usage) => `參數不正確。用法：${usage}`,
    badValue: (flag, value, allowed) => `${flag} 不能是「${value}」。應為：${allowed}。`,
    noValue: '不帶值',
    folder: '資料夾的路徑',
    rules: {
      length: () => '2 到 6 的整數',
      turns: () => '1 到 99 的整數',
      digits: () => '至少包含兩個數字的範圍，例如 1-9',
      'too-few-digits': ({length, digits}) =>
        `${digits} 湊不出 ${length} 個不同的數字。請擴大範圍、減少位數，或允許重複。`,
    },
    about: (what, problem) => `${what}：${problem}`,
    badClue: '線索請寫成「猜測=結果」，例如 1234=1A2B。',
    badDate: (date) => `「${date}」不是有效的日期，請寫成 YYYY-MM-DD。`,
    futureDate: (date, today) => `${date} 還沒到，最新的一題是 ${today}。`,
    badCode: (code) => `「${code}」不是挑戰碼，或是抄錯了。挑戰碼由 9 個字母和數字組成。`,
    tooLargeToProve: '這組規則太大，無法使用 --prove。最多支援 4 位、5,040 種可能。',
    noSecret: '出題需要一組數字：請輸入，或使用 --secret。',
    seeHelp: '詳見 1a2b --help。',
    gameNumber: (games) =>
      games > 0 ? `1 到 ${formatCount(games)} 的整數` : '已結束對局的編號，但目前還沒有',
  },
  failed: (cause) => `發生錯誤：${cause}`,

  solve: {
    possible: (count) => `還有 ${formatCount(count)} 種可能。`,
    exact: (guess, expected, total) =>
      `最佳猜法：${guess}。已證明平均還需 ${expected} 次（所有可能合計 ${formatCount(total)} 次）。`,
    estimate: (guess) => `建議猜法：${guess}。這是估計，未證明最佳。`,
    proving: (positions) => `證明中... 已搜尋 ${formatCount(positions)} 個局面`,
  },
  challenge: {ask: '輸入一組數字，讓朋友來猜：', send: '把這一行傳給朋友：'},
  nothingToReview: '還沒有可以覆盤的對局，先玩一局吧！',
  demo: '示範：按任意鍵停止',
};

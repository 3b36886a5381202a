/** The Chinese for line mode's words, in both scripts. They work whatever the language. */
const translations = {
  hint: '提示',
  more: '更多 推理',
  help: '帮助 幫助 说明 說明',
  history: '记录 記錄 紀錄',
  possible: '可能',
  'give up': '放弃 放棄',
  new: '新局',
  random: '随机 隨機',
  undo: '撤回 收回',
  fix: '更正',
  tell: '亮答案 揭晓 揭曉',
  review: '复盘 復盤 複盤 覆盤',
  share: '分享',
  stats: '统计 統計',
  yes: '是',
  no: '否',
  quit: '退出 离开 離開',
};

/** The line, with a Chinese word at its start put into English. */
export function withEnglishWord(line: string): string {
  return line
    .replace(/^([\u4e00-\u9fff]+) ?/, (whole, chinese: string) => {
      const english = Object.entries(translations).find(([, words]) => words.split(' ').includes(chinese));
      return english ? `${english[0]} ` : whole;
    })
    .trim();
}

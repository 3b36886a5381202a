import type {help as english} from '../en/help.js';

export const help: typeof english = {
  help: {
    title: '玩法',
    marksTitle: '標記',
    marks: {
      pegs: '結果裡的 A 和 B，不分先後',
      out: '筆記裡已排除的數字',
      notHere: '不在這一位',
      in: '在謎底裡',
      pinned: '就在這一位',
      hinted: (mark) => `提示說到的數字；${mark} 也標出用到的列`,
      lit: '正在輸入的數字',
      refused: '輸入框裡的數現在不能送出',
      kept: '草稿把它留在原位',
      moved: '草稿把它挪了位置',
      offered: '檢查給出的可選數字',
      tally: '小窗口裡：這一列還差 1B；多了 1B',
      pencil: '只是假設；互相矛盾時會突出顯示',
      test: '不符合某一列，但幾乎沒有損失的猜測',
    },
    goal: '目標是猜出謎底。每猜一次，都會得到一個結果：',
    howToScore: '如何回答結果',
    secret: '謎底',
    example: '1 的位置正確，算 1A；3 在謎底裡但位置不對，算 1B。',
    exampleInWords: '假如謎底是 1234，猜 1563 就會得到 1A1B。',
    win: (rules) => `結果不會透露是哪幾個數字。得到 ${rules.length}A0B 就贏了。`,
  },
};

import type {help as english} from '../en/help.js';

export const help: typeof english = {
  help: {
    title: '玩法',
    marksTitle: '标记',
    marks: {
      pegs: '结果里的 A 和 B，不分先后',
      out: '笔记里已排除的数字',
      notHere: '不在这一位',
      in: '在答案里',
      pinned: '就在这一位',
      hinted: (mark) => `提示说到的数字；${mark} 也标出用到的行`,
      lit: '正在输入的数字',
      refused: '输入框里的数现在不能提交',
      kept: '草稿把它留在原位',
      moved: '草稿把它挪了位置',
      offered: '检查给出的可选数字',
      tally: '小窗口里：这一行还差 1B；多了 1B',
      pencil: '只是假设；互相矛盾时会突出显示',
      test: '不符合某一行，但几乎没有损失的猜测',
    },
    goal: '目标是猜出答案。每猜一次，都会得到一个结果：',
    howToScore: '怎样报结果',
    secret: '答案',
    example: '1 的位置正确，记 1A；3 在答案里但位置不对，记 1B。',
    exampleInWords: '假如答案是 1234，猜 1563 就得到 1A1B。',
    win: (rules) => `结果不会透露是哪几个数字。得到 ${rules.length}A0B 就赢了。`,
  },
};

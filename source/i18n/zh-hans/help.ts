import type {help as english} from '../en/help.js';

export const help: typeof english = {
  help: {
    title: '玩法',
    goal: '目标是猜出答案。每猜一次，都会得到一个结果：',
    howToScore: '怎样报结果',
    secret: '假如是',
    example: '1 的位置正确，记 1A；3 在答案里但位置不对，记 1B。',
    exampleInWords: '假如答案是 1234，猜 1563 就得到 1A1B。',
    win: (rules) => `结果不会透露是哪几个数字。得到 ${rules.length}A0B 就赢了。`,
  },
};

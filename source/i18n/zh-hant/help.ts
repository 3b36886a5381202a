import type {help as english} from '../en/help.js';

export const help: typeof english = {
  help: {
    title: '玩法',
    goal: '目標是猜出謎底。每猜一次，都會得到一個結果：',
    howToScore: '如何回答結果',
    secret: '假如是',
    example: '1 的位置正確，算 1A；3 在謎底裡但位置不對，算 1B。',
    exampleInWords: '假如謎底是 1234，猜 1563 就會得到 1A1B。',
    win: (rules) => `結果不會透露是哪幾個數字。得到 ${rules.length}A0B 就贏了。`,
  },
};

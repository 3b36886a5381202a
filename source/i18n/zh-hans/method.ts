import type {method as english} from '../en/method.js';

const list = (items: readonly (string | number)[]): string => items.join('、');

export const method: typeof english = {
  method: {
    title: '拼一个符合每一行的数',
    rules: [
      '全都不对的行，它的数字都不用。',
      '从 A 最多的行开始，没有 A 就看 B。每个 A 留一个数字在原位，每个 B 挪一个数字到别的位置。',
      '再给其他每一行补上它还差的。凑齐的行，其余数字都不用。',
      '空位填上不影响任何一行的数字。有一行凑不齐，就改上一次的选择。',
    ],
    short: [
      '全都不对的行不用。',
      '从最好的一行起：A 留原位，B 挪位置。',
      '给其他每一行补上还差的。',
      '空位填不影响各行的数字。',
    ],
    example: '例子',
    tryIt: '用 _ 留出空位，按 c 检查草稿。',
  },
  build: {
    leaveOut: (rows, digits) => `第 ${list(rows)} 行全都不对：不用 ${list(digits)}。`,
    picks: (kept, moved) =>
      [
        kept.length > 0 && `把它的 ${list(kept)} 留在原位`,
        moved.length > 0 && `把它的 ${list(moved)} 挪个位置`,
      ]
        .filter(Boolean)
        .join('，'),
    fill: (row, had, needs, picks) =>
      `第 ${row} 行${had.length > 0 ? `已有 ${list(had)}，` : ''}还差 ${needs}：${picks}。`,
    forRow: (row, picks) => `第 ${row} 行：${picks}。`,
    alsoFills: (rows) => `第 ${list(rows)} 行也凑齐了。`,
    add: (digits) => `每一行都凑齐了：填上 ${list(digits)}，不影响任何一行。`,
    picksOnly: '也许还有别的选法。',
    done: (number) => `${number} 符合每一行。`,
    testGains: (test, built, gain, isLittle) =>
      `最优的猜法是试探 ${test}。它不符合某一行，平均比 ${built} ${isLittle ? '只' : ''}少猜${gain ? ` ${gain}` : '不到 0.01'} 次。`,
    enterOrBack: (test, built, key) => `按回车提交 ${test}，按 ${key} 回到 ${built}。`,
    orTest: (test) => `也可以用 ${test} 试探，它不符合某一行。`,
    gainUnknown: '能省下多少还不知道。',
  },
  tally: {
    filled: '凑齐',
    needs: (pegs) => `还差 ${pegs}`,
    'too-many': (pegs) => `多了 ${pegs}`,
    overfull: (row) => `第 ${row} 行多了。把它亮着的数字挪开或换掉一个。`,
    stuck: (row, needs) => `第 ${row} 行还差 ${needs}，凑不齐了。请改一个选择。`,
    takeFrom: (row, {a, b}, digits) =>
      `第 ${row} 行可选 ${list(digits)}：${[a > 0 && `留 ${a} 个在原位`, b > 0 && `挪 ${b} 个到别的位置`].filter(Boolean).join('，')}。`,
    addFrom: (digits) => `每一行都凑齐了。空位可填 ${list(digits)}。`,
    noDigit: '每一行都凑齐了，但能填空位的数字不够。请改一个选择。',
  },
};

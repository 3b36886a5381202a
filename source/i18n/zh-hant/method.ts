import type {method as english} from '../en/method.js';

const list = (items: readonly (string | number)[]): string => items.join('、');

export const method: typeof english = {
  method: {
    title: '拼一個符合每一列的數',
    rules: [
      '全都不對的列，它的數字都不用。',
      '從 A 最多的列開始，沒有 A 就看 B。每個 A 留一個數字在原位，每個 B 挪一個數字到別的位置。',
      '再給其他每一列補上它還差的。湊齊的列，其餘數字都不用。',
      '空位填上不影響任何一列的數字。有一列湊不齊，就改上一次的選擇。',
    ],
    short: [
      '全都不對的列不用。',
      '從最好的一列起：A 留原位，B 挪位置。',
      '給其他每一列補上還差的。',
      '空位填不影響各列的數字。',
    ],
    example: '例子',
    tryIt: '用 _ 留出空位，按 c 檢查草稿。',
  },
  build: {
    leaveOut: (rows, digits) => `第 ${list(rows)} 列全都不對：不用 ${list(digits)}。`,
    picks: (kept, moved) =>
      [
        kept.length > 0 && `把它的 ${list(kept)} 留在原位`,
        moved.length > 0 && `把它的 ${list(moved)} 挪個位置`,
      ]
        .filter(Boolean)
        .join('，'),
    fill: (row, had, needs, picks) =>
      `第 ${row} 列${had.length > 0 ? `已有 ${list(had)}，` : ''}還差 ${needs}：${picks}。`,
    forRow: (row, picks) => `第 ${row} 列：${picks}。`,
    alsoFills: (rows) => `第 ${list(rows)} 列也湊齊了。`,
    add: (digits) => `每一列都湊齊了：填上 ${list(digits)}，不影響任何一列。`,
    picksOnly: '也許還有別的選法。',
    done: (number) => `${number} 符合每一列。`,
    testGains: (test, built, gain, isLittle) =>
      `最佳的猜法是試探 ${test}。它不符合某一列，平均比 ${built} ${isLittle ? '只' : ''}少猜${gain ? ` ${gain}` : '不到 0.01'} 次。`,
    enterOrBack: (test, built, key) => `按 Enter 送出 ${test}，按 ${key} 回到 ${built}。`,
    orTest: (test) => `也可以用 ${test} 試探，它不符合某一列。`,
    gainUnknown: '能省下多少還不知道。',
  },
  tally: {
    filled: '湊齊',
    needs: (pegs) => `還差 ${pegs}`,
    'too-many': (pegs) => `多了 ${pegs}`,
    overfull: (row) => `第 ${row} 列多了。把它亮著的數字挪開或換掉一個。`,
    stuck: (row, needs) => `第 ${row} 列還差 ${needs}，湊不齊了。請改一個選擇。`,
    takeFrom: (row, {a, b}, digits) =>
      `第 ${row} 列可選 ${list(digits)}：${[a > 0 && `留 ${a} 個在原位`, b > 0 && `挪 ${b} 個到別的位置`].filter(Boolean).join('，')}。`,
    addFrom: (digits) => `每一列都湊齊了。空位可填 ${list(digits)}。`,
    noDigit: '每一列都湊齊了，但能填空位的數字不夠。請改一個選擇。',
  },
};

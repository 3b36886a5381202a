import type {DraftPick} from '../../engine/draft.js';
import type {method as english} from '../en/method.js';
import {withCopies} from '../numbers.js';

const list = (items: readonly (string | number)[]): string => items.join('、');
const anyOf = (items: readonly (string | number)[]): string =>
  items.length > 1 ? `${list(items.slice(0, -1))} 或 ${items.at(-1)}` : list(items);
/** `9、3`, or with repeats `兩個 1、5`. Only a digit needs a space before it. */
const named = (digits: string[]): string =>
  list(
    withCopies(digits).map(([digit, copies]) =>
      copies > 1 ? `${'兩三四五六'[copies - 2]}個 ${digit}` : digit,
    ),
  ).replace(/^\d/, ' $&');
const eitherRow = (rows: number[]): string => rows.map((row) => `第 ${row} 列`).join('或');
const placed = (picks: DraftPick[]): string[] =>
  picks.map(({digit, offset}) => `第 ${offset + 1} 位的 ${digit}`);

export const method: typeof english = {
  method: {
    title: '拼一個符合每一列的數',
    rules: [
      '一列若全都不對，它的數字都不用。',
      '先看選法最少的一列：每個 A 留一個數字在原位，每個 B 挪一個。',
      '每選一個數字，都對照每一列檢查。',
      '空位填不影響各列的數字。卡住了，就撤回選過的數字。',
    ],
    example: '例子',
    tryIt: '用 _ 留出空位，按 c 檢查草稿。',
    tellApartTitle: '分辨剩下的數',
    tellApart: [
      '剩下的數不多時，不同的猜法差別很大。',
      '算一算你的猜法對每個數會得到什麼結果。結果相同的數是一組，猜完會剩下其中一組。',
      '挑一個最大的那組也很小的猜法。它也可以是不符合某一列的試探。',
    ],
  },
  build: {
    offTrack: (draft) => `符合每一列的數裡，沒有一個能由 ${draft} 拼成。`,
    takeBack: (picks) => `撤回${list(placed(picks))}。`,
    picks: (kept, moved) =>
      [
        kept.length > 0 && `把它的${named(kept)} 留在原位`,
        moved.length > 0 && `把它的${named(moved)} 挪個位置`,
      ]
        .filter(Boolean)
        .join('，'),
    fill: (row, had, needs, picks) =>
      `第 ${row} 列${had.length > 0 ? `已有${named(had)}，` : ''}還差 ${needs}：${picks}。`,
    forRow: (row, picks) => `第 ${row} 列：${picks}。`,
    alsoFills: (rows) => `第 ${list(rows)} 列也湊齊了。`,
    add: (digits) => `每一列都湊齊了：填上${named(digits)}，不影響任何一列。`,
    spoken: (picks) =>
      `草稿的${picks.map(({digit, offset}) => `第 ${offset + 1} 位是 ${digit}`).join('，')}。`,
    done: (number) => `${number} 符合每一列。`,
    built: (number) => `現在 ${number} 符合每一列。`,
    better: (most, left, better, fewer) =>
      `不過猜它之後，${left} 個數可能還剩 ${most} 個；猜 ${better} 最多只剩 ${fewer} 個。`,
    onTrack: (draft) => `${draft} 可以拼成符合的數。`,
    setAside: (risky) => `你的草稿可以拼成 ${risky}，但這可能降低及時猜中的機會。`,
    backToOwn: (key) => `按 ${key} 找回你的草稿。`,
    safer: (guess) => `不過猜 ${guess}，及時猜中的機會最大。`,
  },
  tally: {
    filled: '湊齊',
    needs: (pegs) => `還差 ${pegs}`,
    'too-many': (pegs) => `多了 ${pegs}`,
    noRows: '還沒有哪一列，所以什麼數都符合。',
    rowNeeds: (row, needs) => `第 ${row} 列還差 ${needs}。`,
    allFilled: '每一列都湊齊了。',
    try: (picks, isForRow) =>
      `試試把${isForRow ? '它的' : ''} ${picks.map(({digits, offset}) => `${anyOf(digits)} 放在第 ${offset + 1} 位`).join('，或把 ')}。`,
    breach: ({row, kind, count, digits}, draft) => {
      const pegs = `${count > 0 ? `有 ${count} 個` : '沒有'} ${kind.toUpperCase()}`;
      const has = kind !== 'right' ? pegs : count > 0 ? `猜對了 ${count} 個數字` : '全都不對';
      const its = `它的${named(digits)}`;
      const some = {right: `用了${its}`, a: `把${its} 留在原位`, b: `把${its} 挪了位置`}[kind];
      const none = kind === 'a' ? '一個也沒留在原位' : '一個也沒用';
      return `第 ${row} 列${has}，${draft} 卻${digits.length === 0 ? none : digits.length < count ? `只${some}` : some}。`;
    },
    unfillable: (row, needs, blockers) =>
      `第 ${row} 列還差 ${needs}，${blockers.length > 0 ? `可是一補上，就會超出${eitherRow(blockers)}的結果` : '剩下的空位補不上'}。`,
    clash: (row, needs, others) => `第 ${row} 列還差 ${needs}，可是一補上，${eitherRow(others)}就湊不齊了。`,
    deadEnd: (rows, draft) => `${draft} 不論怎麼填，都會不符合${eitherRow(rows)}。`,
    takeBack: (hintKey) => `請撤回選過的數字${hintKey ? `；按 ${hintKey} 看該撤回哪些` : ''}。`,
  },
};

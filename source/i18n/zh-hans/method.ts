import type {DraftPick} from '../../engine/draft.js';
import type {method as english} from '../en/method.js';
import {withCopies} from '../numbers.js';

const list = (items: readonly (string | number)[]): string => items.join('、');
const anyOf = (items: readonly (string | number)[]): string =>
  items.length > 1 ? `${list(items.slice(0, -1))} 或 ${items.at(-1)}` : list(items);
/** `9、3`, or with repeats `两个 1、5`. Only a digit needs a space before it. */
const named = (digits: string[]): string =>
  list(
    withCopies(digits).map(([digit, copies]) =>
      copies > 1 ? `${'两三四五六'[copies - 2]}个 ${digit}` : digit,
    ),
  ).replace(/^\d/, ' $&');
const eitherRow = (rows: number[]): string => rows.map((row) => `第 ${row} 行`).join('或');
const placed = (picks: DraftPick[]): string[] =>
  picks.map(({digit, offset}) => `第 ${offset + 1} 位的 ${digit}`);

export const method: typeof english = {
  method: {
    title: '拼一个符合每一行的数',
    rules: [
      '一行若全都不对，它的数字都不用。',
      '先看选法最少的一行：每个 A 留一个数字在原位，每个 B 挪一个。',
      '每选一个数字，都对照每一行检查。',
      '空位填不影响各行的数字。卡住了，就撤回选过的数字。',
    ],
    example: '例子',
    tryIt: '用 _ 留出空位，按 c 检查草稿。',
    tellApartTitle: '分辨剩下的数',
    tellApart: [
      '剩下的数不多时，不同的猜法差别很大。',
      '算一算你的猜法对每个数会得到什么结果。结果相同的数是一组，猜完会剩下其中一组。',
      '挑一个最大的那组也很小的猜法。它也可以是不符合某一行的试探。',
    ],
  },
  build: {
    offTrack: (draft) => `符合每一行的数里，没有一个能由 ${draft} 拼成。`,
    takeBack: (picks) => `撤回${list(placed(picks))}。`,
    picks: (kept, moved) =>
      [
        kept.length > 0 && `把它的${named(kept)} 留在原位`,
        moved.length > 0 && `把它的${named(moved)} 挪个位置`,
      ]
        .filter(Boolean)
        .join('，'),
    fill: (row, had, needs, picks) =>
      `第 ${row} 行${had.length > 0 ? `已有${named(had)}，` : ''}还差 ${needs}：${picks}。`,
    forRow: (row, picks) => `第 ${row} 行：${picks}。`,
    alsoFills: (rows) => `第 ${list(rows)} 行也凑齐了。`,
    add: (digits) => `每一行都凑齐了：填上${named(digits)}，不影响任何一行。`,
    spoken: (picks) =>
      `草稿的${picks.map(({digit, offset}) => `第 ${offset + 1} 位是 ${digit}`).join('，')}。`,
    done: (number) => `${number} 符合每一行。`,
    built: (number) => `现在 ${number} 符合每一行。`,
    better: (most, left, better, fewer) =>
      `不过猜它之后，${left} 个数可能还剩 ${most} 个；猜 ${better} 最多只剩 ${fewer} 个。`,
    onTrack: (draft) => `${draft} 可以拼成符合的数。`,
    setAside: (risky) => `你的草稿可以拼成 ${risky}，但这可能降低及时猜中的机会。`,
    backToOwn: (key) => `按 ${key} 找回你的草稿。`,
    safer: (guess) => `不过猜 ${guess}，及时猜中的机会最大。`,
  },
  tally: {
    filled: '凑齐',
    needs: (pegs) => `还差 ${pegs}`,
    'too-many': (pegs) => `多了 ${pegs}`,
    noRows: '还没有哪一行，所以什么数都符合。',
    rowNeeds: (row, needs) => `第 ${row} 行还差 ${needs}。`,
    allFilled: '每一行都凑齐了。',
    try: (picks, isForRow) =>
      `试试把${isForRow ? '它的' : ''} ${picks.map(({digits, offset}) => `${anyOf(digits)} 放在第 ${offset + 1} 位`).join('，或把 ')}。`,
    breach: ({row, kind, count, digits}, draft) => {
      const pegs = `${count > 0 ? `有 ${count} 个` : '没有'} ${kind.toUpperCase()}`;
      const has = kind !== 'right' ? pegs : count > 0 ? `猜对了 ${count} 个数字` : '全都不对';
      const its = `它的${named(digits)}`;
      const some = {right: `用了${its}`, a: `把${its} 留在原位`, b: `把${its} 挪了位置`}[kind];
      const none = kind === 'a' ? '一个也没留在原位' : '一个也没用';
      return `第 ${row} 行${has}，${draft} 却${digits.length === 0 ? none : digits.length < count ? `只${some}` : some}。`;
    },
    unfillable: (row, needs, blockers) =>
      `第 ${row} 行还差 ${needs}，${blockers.length > 0 ? `可是一补上，就会超出${eitherRow(blockers)}的结果` : '剩下的空位补不上'}。`,
    clash: (row, needs, others) => `第 ${row} 行还差 ${needs}，可是一补上，${eitherRow(others)}就凑不齐了。`,
    deadEnd: (rows, draft) => `${draft} 不论怎么填，都会不符合${eitherRow(rows)}。`,
    takeBack: (hintKey) => `请撤回选过的数字${hintKey ? `；按 ${hintKey} 看该撤回哪些` : ''}。`,
  },
};

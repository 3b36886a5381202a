import type {coach as english} from '../en/coach.js';
import {formatCount} from '../numbers.js';

export const coach: typeof english = {
  coach: {
    marks: {found: '猜中', fits: '符合', test: '试探'},
    breaksRow: (row) => `不合第 ${row} 行`,
    onTurn: (row, sentence) => `第 ${row} 次：${sentence}`,
    found: (guess) => `${guess} 猜中了。`,
    opens: (guess) => `猜 ${guess} 时还没有要符合的行。`,
    wasTest: (guess, row) => `${guess} 是试探：它不符合第 ${row} 行，但换成符合的数也好不了多少。`,
    breaks: (guess, row) => `${guess} 不符合第 ${row} 行。`,
    swept: (guess) => `${guess} 是扫数字，为的是试出新的数字。`,
    beatsSweep: (row, better, guesses) =>
      `但它不符合第 ${row} 行。${better} 符合每一行，平均能少猜 ${guesses} 次。`,
    onlyOne: (better) => `当时只剩 ${better} 了。`,
    gaveUpWin: (guess) => `${guess} 符合每一行，但错过了必胜的机会。`,
    tellsApart: (left, turns, better) =>
      `当时还剩 ${formatCount(left)} 个数、${turns} 次机会。猜 ${better} 就来得及把它们分清。`,
    seeBuild: (key) => `按 ${key} 一步步拼出它。`,
    summary: {
      praise: '猜得好。',
      found: (distance) => `没有哪一次因为不符合某一行而浪费${distance}。`,
      notFound: (distance) => `没能猜中，不过没有哪一次因为不符合某一行而浪费${distance}。`,
      perfect: '，完美的玩法平均也不会更快',
      behind: (guesses) => `，离完美的玩法差 ${guesses} 次`,
      ungraded: (rows) => `第 ${rows.join('、')} 次不符合之前的某一行。当时剩下的数太多，算不出差了多少。`,
    },
    offer: '输入 review 看每一次猜得怎么样。',
    reminder: '每一次都拼一个符合每一行的数。',
    keptMethod: '这一局每一次都符合之前的各行。',
  },
  retry: {
    intro: (row) => `重来第 ${row} 次，换了数字。找一个符合每一行的数。`,
    offer: {
      key: '按 a 把这一步重来一次。',
      withBuild: '按 r 看怎样拼出它，按 a 把这一步重来一次。',
      word: '输入 retry 把这一步重来一次。',
    },
    again: {key: '按 a 换一组数字再来，也可以接着猜。', word: '输入 retry 换一组数字再来，也可以接着猜。'},
    which: (first, last) => `请选第 ${first} 到 ${last} 行。`,
  },
};

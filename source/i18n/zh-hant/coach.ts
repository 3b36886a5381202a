import type {coach as english} from '../en/coach.js';
import {formatCount} from '../numbers.js';

export const coach: typeof english = {
  coach: {
    marks: {found: '猜中', fits: '符合', test: '試探'},
    breaksRow: (row) => `不合第 ${row} 列`,
    onTurn: (row, sentence) => `第 ${row} 次：${sentence}`,
    found: (guess) => `${guess} 猜中了。`,
    opens: (guess) => `猜 ${guess} 時還沒有要符合的列。`,
    wasTest: (guess, row) => `${guess} 是試探：它不符合第 ${row} 列，但換成符合的數也好不了多少。`,
    breaks: (guess, row) => `${guess} 不符合第 ${row} 列。`,
    swept: (guess) => `${guess} 是掃數字，為的是試出新的數字。`,
    beatsSweep: (row, better, guesses) =>
      `但它不符合第 ${row} 列。${better} 符合每一列，平均能少猜 ${guesses} 次。`,
    onlyOne: (better) => `當時只剩 ${better} 了。`,
    gaveUpWin: (guess) => `${guess} 符合每一列，但錯過了必勝的機會。`,
    tellsApart: (left, turns, better) =>
      `當時還剩 ${formatCount(left)} 個數、${turns} 次機會。猜 ${better} 就來得及把它們分清。`,
    seeBuild: (key) => `按 ${key} 一步步拼出它。`,
    summary: {
      praise: '猜得好。',
      found: (distance) => `沒有哪一次因為不符合某一列而浪費${distance}。`,
      notFound: (distance) => `沒能猜中，不過沒有哪一次因為不符合某一列而浪費${distance}。`,
      perfect: '，完美的玩法平均也不會更快',
      behind: (guesses) => `，離完美的玩法差 ${guesses} 次`,
      ungraded: (rows) => `第 ${rows.join('、')} 次不符合之前的某一列。當時剩下的數太多，算不出差了多少。`,
    },
    offer: '輸入 review 看每一次猜得怎麼樣。',
    reminder: '每一次都拼一個符合每一列的數。',
    keptMethod: '這一局每一次都符合之前的各列。',
  },
  retry: {
    intro: (row) => `重來第 ${row} 次，換了數字。找一個符合每一列的數。`,
    offer: {
      key: '按 a 把這一步重來一次。',
      withBuild: '按 r 看怎樣拼出它，按 a 把這一步重來一次。',
      word: '輸入 retry 把這一步重來一次。',
    },
    again: {key: '按 a 換一組數字再來，也可以接著猜。', word: '輸入 retry 換一組數字再來，也可以接著猜。'},
    which: (first, last) => `請選第 ${first} 到 ${last} 列。`,
  },
};

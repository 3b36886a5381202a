import type {Rules} from '../../engine/rules.js';
import type {play as english} from '../en/play.js';
import {formatCount} from '../numbers.js';

function number({length, digits, repeats, leadingZero}: Rules): string {
  const limits =
    (digits === '0-9' ? '' : `，範圍 ${digits}`) + (leadingZero === false ? '，不以 0 開頭' : '');
  return repeats ? `${length} 位數字，可以重複${limits}` : `${length} 個不重複的數字${limits}`;
}

export const play: typeof english = {
  title: '猜數字',
  modes: {
    solo: '單人',
    daily: '每日一題',
    puzzle: '推理題',
    reverse: '電腦來猜',
    duel: '人機對戰',
    evil: '魔鬼模式',
    versus: '雙人對戰',
    assist: '場外助手',
  },
  levels: {easy: '簡單', normal: '普通', hard: '困難', perfect: '完美'},
  players: {human: '你', computer: '電腦', player1: '玩家 1', player2: '玩家 2'},
  tags: {challenge: '挑戰', practice: '練習', demo: '示範', strict: '嚴格', assisted: '有輔助'},
  rules: ({length, digits, repeats, leadingZero}) => [
    `${length} 位`,
    digits,
    ...(leadingZero === false ? ['首位非 0'] : []),
    repeats ? '可重複' : '不重複',
  ],
  turns: (turns) => `${turns} 次機會`,
  turnOf: (turn, turns) => `第 ${turn}/${turns} 次`,
  possible: (count) => `剩 ${formatCount(count)}`,
  explainLeft: (label) => `「${label}」是指還有多少個數可能是謎底。`,
  legend: 'A：數字對，位置也對；B：數字對，位置不對',

  space: '',
  separator: '、',
  dot: ' · ',
  aside: (text) => `（${text}）`,

  intro: {
    solo: (rules) => `猜猜我想的謎底：${number(rules)}。你有 ${rules.turns} 次機會。`,
    puzzle: (rules) => `只有一個數符合所有這些列：${number(rules)}。是哪個？`,
    reverse: (rules) => `請想好謎底：${number(rules)}。我來猜，你報結果。`,
    duel: (rules) => `比比誰先猜中對方的謎底。請先出題：${number(rules)}。`,
    evil: () => '我不先定謎底。我不說謊，但總是給對你最不利的結果。來把我逼到無路可退吧！',
    versus: (rules) => `兩人各藏好一個謎底：${number(rules)}，先猜中對方的獲勝。`,
    assist: () => '在別處玩？每猜一次，就輸入你的猜測，再輸入它得到的結果。',
  },
  howToGuess: '輸入猜測後按 Enter。',
  practice: '練習局不計入統計。',
  resumed: '已接續上次沒玩完的一局。',
  afresh: {
    costly: {key: '按 n 放棄它，另開新局。', word: '輸入 new 放棄它，另開新局。'},
    free: {key: '按 n 另開新局，這一局會保留。', word: '輸入 new 另開新局，這一局會保留。'},
  },
  dailyDone: '這一天的每日一題你已經玩過了。',

  toHide: (player) => `請${player} 輸入自己的謎底，另一位別偷看。`,
  hidden: '你的謎底定好了，電腦看不到。你先猜。',
  hiddenBy: (player) => `${player} 的謎底藏好了。`,
  drawn: (secret) => `你的謎底是 ${secret}。你先猜。`,
  toGuess: (player) => `輪到${player} 猜了。`,
  scored: (guess, a, b) => {
    const parts = [a > 0 && `${a} 個數字位置正確`, b > 0 && `${b} 個數字對但位置不對`].filter(Boolean);
    return `${guess} 得到 ${a}A${b}B：${parts.join('，') || '這些數字都不在謎底裡'}。`;
  },
  inWords: (a, b) => {
    if (a + b === 0) return '全都不對';
    return `${a + b} 個數字對，${a === 0 ? '位置不對' : b === 0 ? '位置也對' : `${a} 個位置對`}`;
  },
  computerScored: (guess, score) => `電腦猜了 ${guess}：${score}。`,

  guessed: (turn, guess) => `第 ${turn} 次我猜 ${guess}，幾 A 幾 B？`,
  guessedTest: '這是試探，我知道它不是你的謎底。',
  howToScore: (length) => `例如 ${length > 2 ? '1A2B 可簡寫為 12' : '1A0B 可簡寫為 10'}。`,
  whatScore: (guess) => `${guess} 得到幾 A 幾 B？`,
  retype: (length) => `猜測打錯了就${length > 2 ? '重新輸入' : '連同結果重新輸入，例如 34=1A0B'}。`,
  otherLength: (length) => `要玩 ${length} 位的，請在選單裡改「位數」，或啟動時加上 --length ${length}。`,
  fixed: ({row, score, was}) => `第 ${row} 列原本是 ${was}，現在是 ${score}。`,
  leftOut: (entries) => `沒有記入：${entries.join('、')}。`,
  undone: (row) => `已收回第 ${row} 列。`,
  corrections: (rows) =>
    rows.length === 0
      ? '先前回答的結果都正確。'
      : `已更正：${rows.map(({row, score, was}) => `第 ${row} 列由 ${was} 改為 ${score}`).join('，')}。`,
  wouldScore: (guess, score) => `對照你的謎底，${guess} 是 ${score}。`,

  thinking: '思考中……',
  seconds: (seconds) => `${seconds} 秒`,
  rounds: (first, second) => `玩家 1 已贏 ${first} 局，玩家 2 已贏 ${second} 局。`,
  hintAgain: '輸入 more 看下一步推理，輸入 hint 看該猜什麼。',
  fits: (guess) => `${guess} 符合每一列，有可能是謎底。`,
  enterPlays: '按 Enter 送出。',
  enterTakes: '按 Enter 採用，或輸入你自己的猜測。',
  stillPossible: (numbers) => `還剩：${numbers.join('、')}。`,
  possibleShown: (shown) => `已${shown ? '顯示' : '隱藏'}剩下幾個數。`,
  noGuesses: '還沒有猜過。',

  refused: {
    notADigit: (character) => `${character ? `「${character}」` : '這'}不是數字。`,
    hasGap: '填滿空位才能送出。',
    wrongLength: (typed, length) => `輸入了 ${typed} 位，應該是 ${length} 位。`,
    outOfRange: (digit, digits) => `這局沒有 ${digit}，只能用 ${digits}。`,
    repeatedDigit: (digit) => `${digit} 重複了，每個數字只能用一次。`,
    alreadyGuessed: (row) => `第 ${row} 列已經猜過這組數字了。`,
    ruledOut: (guess, {row, score}) => `${guess} 不符合第 ${row} 列：假如它是謎底，那一列就該是 ${score}。`,
    'not-a-score': '看不懂這個結果。請寫成 1A2B，或只寫 12。',
    impossible: {
      'too-many': (score, length) => `不可能是 ${score}：總共只有 ${length} 位。`,
      'too-few': (score) => `不可能是 ${score}：可選的數字很少，對到的一定更多。`,
      'nowhere-else': (score) => `不可能是 ${score}：剩下那個數字沒有別的位置可放。`,
    },
    contradiction: '沒有任何數字符合所有結果。',
    suspects: (rows) =>
      rows.length === 0 ? '只改一列也說不通。' : `可能是第 ${rows.join(' 或 ')} 列的結果有誤。`,
    onlySuspect: (row) => `如果只錯了一個結果，那就是第 ${row} 列的。`,
    howToCorrect: '請重新報結果，或輸入 fix 列號 結果、undo、tell 你的謎底。',
    noSuchRow: (rows) => (rows === 0 ? '還沒有可以收回的結果。' : `沒有這一列，目前只到第 ${rows} 列。`),
    'out-of-turn': '還沒輪到你。',
    lacksGuess: '這個結果沒有對應的猜測。請先輸入猜測。',
    'nothing-to-undo': '沒有可撤回的改動。只能撤回這次打開之後的改動。',
    'too-long': '這一行太長了。',
    'game-over': '這一局已經結束。',
    notNow: (word) => `現在不能使用 ${word}。`,
    'leading-zero': '本局的數字不能以 0 開頭。',
    badSecret: (rules) => `這組數字不符合規則，應為 ${number(rules)}。`,
    notACommand: (word) => `沒有「${word}」這個指令。輸入 ? 查看可用的指令。`,
    noKey: (key) => `「${key}」在這裡沒有用。按 ? 查看按鍵。`,
    zhuyin: '這是注音符號。請切換到英文輸入，再打數字。',
    'bad-paste': '貼上的內容在這裡用不上，已全部忽略。',
    pasteUnused: '貼上的內容已全部忽略。',
    'long-paste': '貼上的內容超過 4,096 個字元，已全部略過。',
    'missed-paste': '要貼上，請按 Shift+Insert（Mac 上按 Cmd+V），或按住 Shift 再按右鍵。',
  },

  puzzle: {
    try: (number) => `第 ${number} 次作答`,
    solved: (secret, tries) => `你${tries > 1 ? `答了 ${tries} 次，` : '一次就'}解出了 ${secret}。`,
    solution: '解法',
    setting: '正在出題……',
    readOn: '輸入 review 看解法。',
    none: (level) => `這套規則下沒有${level}的題。請換個難度或規則。`,
    manyFit: (count) => `有 ${formatCount(count)} 個數符合這些列，而推理題只能有一個謎底。`,
    fromFile: (command) => `推理題要從標準輸入讀取你的回答。要玩檔案裡的線索，請用：${command}`,
    noCheck: '推理題不用檢查。直接輸入這個數作答；答錯了會告訴你它不符合哪一列。',
    tooLong: (rows) => `一道題最多 ${rows} 列。`,
  },

  daily: {
    streak: (days) => (days > 1 ? `已連勝 ${formatCount(days)} 天。` : '連勝從今天開始。'),
    days: (days) => `連勝 ${formatCount(days)} 天`,
    next: '下一題在午夜零點更新。',
    due: '今天的每日一題還沒做。',
    begun: '今天的每日一題正在進行。',
    done: '今天的每日一題已完成。',
    late: '事後補做，不計連勝',
    kept: (days) => `已連勝 ${formatCount(days)} 天。`,
  },
  gameOver: '本局結束',
  solvedIn: (turns) => `${turns} 次猜中`,
  wins: (player, quitter) => (quitter ? `${quitter} 認輸了` : `${player} 贏了！`),
  headline: {
    won: '你贏了！',
    solved: '解出來了！',
    lost: '機會用完了',
    gaveUp: '已放棄這局',
    beaten: '電腦贏了',
    draw: '平手',
    found: '我猜中了！',
    stumped: '你考倒我了',
  },
  ending: {
    won: (secret, turns) => `你用 ${turns} 次猜中了 ${secret}。`,
    lost: (secret, turns) => `謎底是 ${secret}。你猜了 ${turns} 次。`,
    evaded: (secret, turns) => `${secret} 符合每一列。你猜了 ${turns} 次。`,
    found: (secret, turns) => `我用 ${turns} 次猜中了 ${secret}。`,
    unfound: (turns) => `我猜了 ${turns} 次，沒能猜中你的謎底。`,
    player: (player, secret, turns) =>
      turns
        ? `${player} 用 ${turns} 次猜中了 ${secret}。`
        : `${player} 沒有猜中${secret ? ` ${secret}` : ''}。`,
    unsolved: (turns) => `猜了 ${turns} 次，未猜中。`,
  },
  reviewOf: (player) => `${player} 的覆盤`,
  playAgain: '再玩一局？（y/n）',
  saved: (command) => `本局已儲存，執行「${command}」即可繼續。`,
  notices: {
    kept: '剛才那一局已保留。',
    replay: '這個挑戰你已經玩過，本局不計入統計。',
    'strict-ignored': '這一局開始時沒有用 --strict，現在不能再加上。',
    goodbye: '再見！',
    'no-deduction': '關於各個數字和位置，已經推不出更多了。再要提示，就告訴你該猜什麼。',
    'last-step': '推理已經完成，筆記裡就是完整的謎底。',
    'nothing-to-retry': '沒有可以重來的一步：哪一次都用不著拼數。',
    'daily-due': '贏下今天的每日一題，別讓連勝中斷！',
    'last-chance': '玩家 1 猜中了！玩家 2 還有一次機會，猜中就是平手。',
  },
  warning: {
    unreadable: (file, count) => `略過了 ${count} 個損毀或來自新版本的檔案，未做更動：${file}`,
    unwritable: (folder, cause) => `無法儲存（${cause}），但可以繼續玩：${folder}`,
    unsaved: {
      game: (folder, cause) => `對局沒能儲存（${cause}）：${folder}`,
      settings: (folder, cause) => `設定沒能儲存（${cause}）：${folder}`,
    },
    causes: {readOnly: '資料夾是唯讀的', full: '磁碟已滿'},
    setAside: (file) => `損壞的設定檔案已改名保留：${file}`,
    worker: '解題執行緒發生錯誤。可以繼續玩，但思考時輸入可能會停頓。',
    'no-folder': '找不到主目錄，因此不會儲存。可以用 --data-dir 指定資料夾。',
  },
};

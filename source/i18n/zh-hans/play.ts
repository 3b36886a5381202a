import type {Rules} from '../../engine/rules.js';
import type {play as english} from '../en/play.js';
import {formatCount} from '../numbers.js';

function number({length, digits, repeats, leadingZero}: Rules): string {
  const limits =
    (digits === '0-9' ? '' : `，范围 ${digits}`) + (leadingZero === false ? '，不以 0 开头' : '');
  return repeats ? `${length} 位数字，可以重复${limits}` : `${length} 个不重复的数字${limits}`;
}

export const play: typeof english = {
  title: '猜数字',
  modes: {
    solo: '单人',
    daily: '每日一题',
    puzzle: '推理题',
    reverse: '电脑来猜',
    duel: '人机对战',
    evil: '魔鬼模式',
    versus: '双人对战',
    assist: '场外助手',
  },
  levels: {easy: '简单', normal: '普通', hard: '困难', perfect: '完美'},
  players: {human: '你', computer: '电脑', player1: '玩家 1', player2: '玩家 2'},
  tags: {challenge: '挑战', practice: '练习', demo: '演示', strict: '严格', assisted: '有辅助'},
  rules: ({length, digits, repeats, leadingZero}) => [
    `${length} 位`,
    digits,
    ...(leadingZero === false ? ['首位非 0'] : []),
    repeats ? '可重复' : '不重复',
  ],
  turns: (turns) => `${turns} 次机会`,
  turnOf: (turn, turns) => `第 ${turn}/${turns} 次`,
  possible: (count) => `剩 ${formatCount(count)}`,
  explainLeft: (label) => `“${label}”是指还有多少个数可能是答案。`,
  legend: 'A：数字对，位置也对；B：数字对，位置不对',

  space: '',
  separator: '、',
  dot: ' · ',
  aside: (text) => `（${text}）`,

  intro: {
    solo: (rules) => `猜猜我想的答案：${number(rules)}。你有 ${rules.turns} 次机会。`,
    puzzle: (rules) => `只有一个数符合所有这些行：${number(rules)}。是哪个？`,
    reverse: (rules) => `请想好答案：${number(rules)}。我来猜，你报结果。`,
    duel: (rules) => `比比谁先猜中对方的答案。请先出题：${number(rules)}。`,
    evil: () => '我没有预设答案。我不撒谎，但总给出对你最不利的结果。来把我逼到绝路吧！',
    versus: (rules) => `两人各藏好一个答案：${number(rules)}，先猜中对方的获胜。`,
    assist: () => '在别处玩？每猜一次，就输入你的猜测，再输入它得到的结果。',
  },
  howToGuess: '输入猜测后按回车。',
  practice: '练习局不计入统计。',
  resumed: '已继续上次没玩完的一局。',
  afresh: {
    costly: {key: '按 n 放弃它，另开一局。', word: '输入 new 放弃它，另开一局。'},
    free: {key: '按 n 另开一局，这一局会保留。', word: '输入 new 另开一局，这一局会保留。'},
  },
  dailyDone: '这一天的每日一题你已经玩过了。',

  toHide: (player) => `请${player} 输入自己的答案，另一位别偷看。`,
  hidden: '你的答案定好了，电脑看不到。你先猜。',
  hiddenBy: (player) => `${player} 的答案藏好了。`,
  drawn: (secret) => `你的答案是 ${secret}。你先猜。`,
  toGuess: (player) => `轮到${player} 猜了。`,
  scored: (guess, a, b) => {
    const parts = [a > 0 && `${a} 个数字位置正确`, b > 0 && `${b} 个数字对但位置不对`].filter(Boolean);
    return `${guess} 得到 ${a}A${b}B：${parts.join('，') || '这些数字都不在答案里'}。`;
  },
  inWords: (a, b) => {
    if (a + b === 0) return '全都不对';
    return `${a + b} 个数字对，${a === 0 ? '位置不对' : b === 0 ? '位置也对' : `${a} 个位置对`}`;
  },
  computerScored: (guess, score) => `电脑猜了 ${guess}：${score}。`,

  guessed: (turn, guess) => `第 ${turn} 次我猜 ${guess}，几 A 几 B？`,
  guessedTest: '这是试探，我知道它不是你的答案。',
  howToScore: (length) => `例如 ${length > 2 ? '1A2B 可简写为 12' : '1A0B 可简写为 10'}。`,
  whatScore: (guess) => `${guess} 得到几 A 几 B？`,
  retype: (length) => `猜测输错了就${length > 2 ? '重新输入' : '连同结果重新输入，例如 34=1A0B'}。`,
  otherLength: (length) => `要玩 ${length} 位的，请在菜单里改“位数”，或启动时加上 --length ${length}。`,
  fixed: ({row, score, was}) => `第 ${row} 行原来是 ${was}，现在是 ${score}。`,
  leftOut: (entries) => `没有记入：${entries.join('、')}。`,
  undone: (row) => `已撤回第 ${row} 行。`,
  corrections: (rows) =>
    rows.length === 0
      ? '之前报的结果都没错。'
      : `已更正：${rows.map(({row, score, was}) => `第 ${row} 行由 ${was} 改为 ${score}`).join('，')}。`,
  wouldScore: (guess, score) => `对照你的答案，${guess} 是 ${score}。`,

  thinking: '思考中……',
  seconds: (seconds) => `${seconds} 秒`,
  rounds: (first, second) => `玩家 1 已赢 ${first} 局，玩家 2 已赢 ${second} 局。`,
  hintAgain: '输入 more 看下一步推理，输入 hint 看该猜什么。',
  fits: (guess) => `${guess} 符合每一行，有可能是答案。`,
  enterPlays: '按回车提交。',
  enterTakes: '按回车采用，或输入你自己的猜测。',
  stillPossible: (numbers) => `还剩：${numbers.join('、')}。`,
  possibleShown: (shown) => `已${shown ? '显示' : '隐藏'}剩下几个数。`,
  noGuesses: '还没有猜过。',

  refused: {
    notADigit: (character) => `${character ? `“${character}”` : '这'}不是数字。`,
    hasGap: '填满空位才能提交。',
    wrongLength: (typed, length) => `输入了 ${typed} 位，应为 ${length} 位。`,
    outOfRange: (digit, digits) => `本局没有 ${digit}，只能用 ${digits}。`,
    repeatedDigit: (digit) => `${digit} 重复了，每个数字只能用一次。`,
    alreadyGuessed: (row) => `第 ${row} 行已经猜过这个数了。`,
    ruledOut: (guess, {row, score}) => `${guess} 不符合第 ${row} 行：假如它是答案，那一行就该是 ${score}。`,
    'not-a-score': '看不懂这个结果。请写成 1A2B，或者只写 12。',
    impossible: {
      'too-many': (score, length) => `不可能是 ${score}：一共只有 ${length} 位。`,
      'too-few': (score) => `不可能是 ${score}：可选的数字很少，对上的一定更多。`,
      'nowhere-else': (score) => `不可能是 ${score}：剩下的那个数字没有别的位置可去。`,
    },
    contradiction: '没有哪个数符合所有结果。',
    suspects: (rows) =>
      rows.length === 0 ? '只改一行也说不通。' : `可能是第 ${rows.join(' 或 ')} 行的结果有误。`,
    onlySuspect: (row) => `如果只错了一个结果，那就是第 ${row} 行的。`,
    howToCorrect: '请重新报结果，或输入 fix 行号 结果、undo、tell 你的答案。',
    noSuchRow: (rows) => (rows === 0 ? '还没有可以撤回的结果。' : `没有这一行，目前只到第 ${rows} 行。`),
    'out-of-turn': '还没轮到你。',
    lacksGuess: '这个结果没有对应的猜测。请先输入猜测。',
    'nothing-to-undo': '没有可撤回的改动。只能撤回这次打开之后的改动。',
    'too-long': '这一行太长了。',
    'game-over': '这一局已经结束。',
    notNow: (word) => `现在不能用 ${word}。`,
    'leading-zero': '本局的数字不能以 0 开头。',
    badSecret: (rules) => `这个数不符合规则，应为 ${number(rules)}。`,
    notACommand: (word) => `没有“${word}”这个命令。输入 ? 查看可用的命令。`,
    noKey: (key) => `“${key}”在这里没有用。按 ? 查看按键。`,
    zhuyin: '这是注音符号。请切换到英文输入，再打数字。',
    'bad-paste': '粘贴的内容在这里用不上，已全部忽略。',
    pasteUnused: '粘贴的内容已全部忽略。',
    'long-paste': '粘贴的内容超过 4,096 个字符，已全部忽略。',
    'missed-paste': '要粘贴，请按 Shift+Insert（Mac 上按 Cmd+V），或按住 Shift 再点右键。',
  },

  puzzle: {
    try: (number) => `第 ${number} 次作答`,
    solved: (secret, tries) => `你${tries > 1 ? `答了 ${tries} 次，` : '一次就'}解出了 ${secret}。`,
    solution: '解法',
    setting: '正在出题……',
    readOn: '输入 review 看解法。',
    none: (level) => `这套规则下没有${level}的题。请换个难度或规则。`,
    manyFit: (count) => `有 ${formatCount(count)} 个数符合这些行，而推理题只能有一个答案。`,
    fromFile: (command) => `推理题要从标准输入读取你的回答。要玩文件里的线索，请用：${command}`,
    noCheck: '推理题不用检查。直接输入这个数作答；答错了会告诉你它不符合哪一行。',
    tooLong: (rows) => `一道题最多 ${rows} 行。`,
  },

  daily: {
    streak: (days) => (days > 1 ? `已连胜 ${formatCount(days)} 天。` : '连胜从今天开始。'),
    days: (days) => `连胜 ${formatCount(days)} 天`,
    next: '下一题在午夜零点更新。',
    due: '今天的每日一题还没做。',
    begun: '今天的每日一题正在进行。',
    done: '今天的每日一题已完成。',
    late: '事后补做，不计连胜',
    kept: (days) => `已连胜 ${formatCount(days)} 天。`,
  },
  gameOver: '本局结束',
  solvedIn: (turns) => `${turns} 次猜中`,
  wins: (player, quitter) => (quitter ? `${quitter} 认输了` : `${player} 赢了！`),
  headline: {
    won: '你赢了！',
    solved: '解出来了！',
    lost: '机会用完了',
    gaveUp: '已放弃本局',
    beaten: '电脑赢了',
    draw: '平局',
    found: '我猜中了！',
    stumped: '你把我难住了',
  },
  ending: {
    won: (secret, turns) => `你用 ${turns} 次猜中了 ${secret}。`,
    lost: (secret, turns) => `答案是 ${secret}。你猜了 ${turns} 次。`,
    evaded: (secret, turns) => `${secret} 符合每一行。你猜了 ${turns} 次。`,
    found: (secret, turns) => `我用 ${turns} 次猜中了 ${secret}。`,
    unfound: (turns) => `我猜了 ${turns} 次，没能猜中你的答案。`,
    player: (player, secret, turns) =>
      turns
        ? `${player} 用 ${turns} 次猜中了 ${secret}。`
        : `${player} 没有猜中${secret ? ` ${secret}` : ''}。`,
    unsolved: (turns) => `猜了 ${turns} 次，未猜中。`,
  },
  reviewOf: (player) => `${player} 的复盘`,
  playAgain: '再来一局？（y/n）',
  saved: (command) => `本局已保存，运行“${command}”即可继续。`,
  notices: {
    kept: '刚才那一局已保留。',
    replay: '这个挑战你已经玩过，本局不计入统计。',
    'strict-ignored': '这一局开始时没有用 --strict，现在不能再加上。',
    goodbye: '再见！',
    'no-deduction': '关于各个数字和位置，已经推不出更多了。再要提示，就告诉你该猜什么。',
    'last-step': '推理已经完成，笔记里就是完整的答案。',
    'nothing-to-retry': '没有可以重来的一步：哪一次都用不着拼数。',
    'daily-due': '赢下今天的每日一题，别让连胜中断！',
    'last-chance': '玩家 1 猜中了！玩家 2 还有一次机会，猜中就是平局。',
  },
  warning: {
    unreadable: (file, count) => `跳过了 ${count} 个损坏或来自新版本的文件，未作改动：${file}`,
    unwritable: (folder, cause) => `无法保存（${cause}），但可以继续玩：${folder}`,
    unsaved: {
      game: (folder, cause) => `对局没能保存（${cause}）：${folder}`,
      settings: (folder, cause) => `设置没能保存（${cause}）：${folder}`,
    },
    causes: {readOnly: '文件夹是只读的', full: '磁盘已满'},
    setAside: (file) => `损坏的设置文件已改名保留：${file}`,
    worker: '求解线程出错了。可以继续玩，但思考时输入可能会卡顿。',
    'no-folder': '找不到主目录，因此不会保存。可以用 --data-dir 指定文件夹。',
  },
};

// What is said in the course of a game.

import type {Correction} from '../../engine/clues.js';
import type {Level} from '../../engine/modes.js';
import type {Rules} from '../../engine/rules.js';
import type {Difficulty} from '../../engine/steps.js';
import type {Rescored} from '../../state/events.js';
import {formatCount} from '../numbers.js';
import {counted, guesses, rowList, spelt} from './grammar.js';

function number({length, digits, repeats, leadingZero}: Rules): string {
  const from = digits === '0-9' ? '' : ` from ${digits}`;
  const kind = repeats ? `${length} digits${from}, which may repeat` : `${length} different digits${from}`;
  return leadingZero === false ? `${kind}, not starting with 0` : kind;
}

export const play = {
  title: 'Bulls and Cows',
  modes: {
    solo: 'Solo',
    daily: 'Daily',
    puzzle: 'Puzzle',
    reverse: 'Reverse',
    duel: 'Duel',
    evil: 'Evil',
    versus: 'Versus',
    assist: 'Assist',
  },
  levels: {easy: 'easy', normal: 'normal', hard: 'hard', perfect: 'perfect'} satisfies Record<
    Level | Difficulty,
    string
  >,
  players: {human: 'You', computer: 'Computer', player1: 'Player 1', player2: 'Player 2'},
  tags: {challenge: 'Challenge', practice: 'Practice', demo: 'Demo', strict: 'strict', assisted: 'assisted'},
  rules: ({length, digits, repeats, leadingZero}: Rules): string[] => [
    `${length} digits`,
    digits,
    ...(leadingZero === false ? ['no leading 0'] : []),
    repeats ? 'repeats' : 'no repeats',
  ],
  turns: (turns: number): string => counted(turns, 'turn'),
  turnOf: (turn: number, turns: number): string => `Turn ${turn} of ${turns}`,
  possible: (count: number): string => `${formatCount(count)} left`,
  explainLeft: (label: string): string => `"${label}" counts the numbers that could still be the secret.`,
  legend: 'A = right digit and place; B = right digit, elsewhere',

  /** Between two sentences. */
  space: ' ',
  separator: ', ',
  dot: ' · ',
  aside: (text: string): string => `(${text})`,

  intro: {
    solo: (rules: Rules): string => `Find my secret: ${number(rules)}. You have ${guesses(rules.turns)}.`,
    puzzle: (rules: Rules): string => `Just one number fits all these rows: ${number(rules)}. Which?`,
    reverse: (rules: Rules): string => `Think of a secret: ${number(rules)}. I guess, and you score.`,
    duel: (rules: Rules): string => `We race to find each other's secret. Choose yours: ${number(rules)}.`,
    evil: (_: Rules): string =>
      'I have no secret. I give the least helpful score that is still honest. Corner me!',
    versus: (rules: Rules): string =>
      `Each of you hides a secret: ${number(rules)}. The first to find the other's wins.`,
    assist: (_: Rules): string => 'Playing somewhere else? Type each guess, and then the score that it got.',
  },
  howToGuess: 'Type a guess and press Enter.',
  practice: 'Practice does not count.',
  resumed: 'Resumed your unfinished game.',
  afresh: {
    costly: {key: 'Press n to give it up for a new one.', word: 'Type "new" to give it up for a new one.'},
    free: {
      key: 'Press n for another game; this one is kept.',
      word: 'Type "new" for another game; this one is kept.',
    },
  },
  dailyDone: 'You have already played this daily.',

  toHide: (player: string): string => `${player}, type your secret while the other looks away.`,
  hidden: 'Your secret is set, and the computer cannot see it. You guess first.',
  hiddenBy: (player: string): string => `${player}'s secret is hidden.`,
  drawn: (secret: string): string => `Your secret is ${secret}. You guess first.`,
  toGuess: (player: string): string => `${player}, your guess.`,
  scored: (guess: string, a: number, b: number): string => {
    const digits = (count: number): string => `${spelt[count]} ${count === 1 ? 'digit is' : 'digits are'}`;
    const inPlace = `${digits(a)} in the right place`;
    const elsewhere = `${digits(b)} in the secret, but elsewhere`;
    const both = `${inPlace}, and ${spelt[b]} more ${b === 1 ? 'belongs' : 'belong'} elsewhere`;
    const meaning =
      a > 0 ? (b > 0 ? both : inPlace) : b > 0 ? elsewhere : 'none of its digits is in the secret';
    return `${guess} scored ${a}A${b}B: ${meaning}.`;
  },
  inWords: (a: number, b: number): string => {
    if (a + b === 0) return 'nothing right';
    return `${spelt[a + b]} right, ${a === 0 ? 'misplaced' : b === 0 ? 'in place' : `${spelt[a]} in place`}`;
  },
  computerScored: (guess: string, score: string): string => `The computer guessed ${guess}: ${score}.`,

  guessed: (turn: number, guess: string): string => `Guess ${turn} is ${guess}. What is its score?`,
  guessedTest: 'It is only a test: I know that it is not your secret.',
  howToScore: (length: number): string => (length > 2 ? 'Type 12 for 1A2B.' : 'Type 10 for 1A0B.'),
  whatScore: (guess: string): string => `What did ${guess} score?`,
  retype: (length: number): string =>
    `If the guess was mistyped, type it again${length > 2 ? '' : ' with its score, as in 34=1A0B'}.`,
  otherLength: (length: number): string =>
    `For a game of ${length} digits, set Length in the menu, or start with --length ${length}.`,
  fixed: ({row, score, was}: Rescored): string => `Row ${row} was ${was}, and is now ${score}.`,
  leftOut: (entries: string[]): string => `Left out: ${entries.join(', ')}.`,
  undone: (row: number): string => `Row ${row} is taken back.`,
  corrections: (rows: Rescored[]): string =>
    rows.length === 0
      ? 'Every score so far is right.'
      : `Corrected: ${rows.map(({row, score, was}) => `row ${row} from ${was} to ${score}`).join(', ')}.`,
  wouldScore: (guess: string, score: string): string => `Against your secret, ${guess} scores ${score}.`,

  thinking: 'Thinking...',
  seconds: (seconds: number): string => `${seconds} s`,
  rounds: (first: number, second: number): string =>
    `Rounds won: ${first} by Player 1, ${second} by Player 2.`,
  hintAgain: 'Type "more" for the next step, or "hint" for a guess.',
  fits: (guess: string): string => `${guess} fits every row, so it could be the secret.`,
  enterPlays: 'Enter plays it.',
  enterTakes: 'Enter takes it, or type your own.',
  stillPossible: (numbers: string[]): string => `Left: ${numbers.join(', ')}.`,
  possibleShown: (shown: boolean): string => `The count of numbers left is ${shown ? 'shown' : 'hidden'}.`,
  noGuesses: 'No guesses yet.',

  refused: {
    notADigit: (character: string): string => `${character ? `"${character}"` : 'That'} is not a digit.`,
    hasGap: 'Only a number with no gaps can be played.',
    wrongLength: (typed: number, length: number): string =>
      `That has ${counted(typed, 'digit')}; it needs ${length}.`,
    outOfRange: (digit: string, digits: string): string =>
      `${digit} is not in this game: the digits are ${digits}.`,
    repeatedDigit: (digit: string): string => `${digit} is repeated; the digits must all differ.`,
    alreadyGuessed: (row: number): string => `You already guessed that, in row ${row}.`,
    ruledOut: (guess: string, {row, score}: Correction): string =>
      `${guess} breaks row ${row}: if it were the secret, that row would have scored ${score}.`,
    'not-a-score': 'That is not a score. Type it like 1A2B, or just 12.',
    impossible: {
      'too-many': (score: string, length: number): string =>
        `${score} is impossible: there are only ${length} digits.`,
      'too-few': (score: string, _: number): string =>
        `${score} is impossible: with so few digits to choose from, more must match.`,
      'nowhere-else': (score: string, _: number): string =>
        `${score} is impossible: the last digit has nowhere else to be.`,
    },
    contradiction: 'No number fits all these scores.',
    suspects: (rows: number[]): string =>
      rows.length === 0 ? 'No single row explains it.' : `The mistake could be in ${rowList(rows, 'or')}.`,
    onlySuspect: (row: number): string => `If just one score is wrong, it is row ${row}'s.`,
    howToCorrect: 'Score it again, or type "fix ROW SCORE", "undo" or "tell NUMBER".',
    noSuchRow: (rows: number): string =>
      rows === 0 ? 'There is no score to take back.' : `There is no such row; the last is ${rows}.`,
    'out-of-turn': 'It is not your turn.',
    lacksGuess: 'That score has no guess to go with. Type the guess first.',
    'nothing-to-undo': 'There is nothing to undo. Only changes since this game was opened can be taken back.',
    'too-long': 'That line is too long.',
    'game-over': 'This game is over.',
    notNow: (word: string): string => `"${word}" does not apply at this point.`,
    'leading-zero': 'In this game a number cannot start with 0.',
    badSecret: (rules: Rules): string => `That will not do. It must be ${number(rules)}.`,
    notACommand: (word: string): string => `"${word}" is not a command. Type ? for the list.`,
    noKey: (key: string): string => `"${key}" does nothing here. Press ? for the keys.`,
    zhuyin: 'That is Zhuyin. Switch to English input to type digits.',
    'bad-paste': 'That paste is nothing that can be played here, so none of it was used.',
    pasteUnused: 'None of the paste was used.',
    'long-paste': 'That paste has over 4,096 characters, so none of it was used.',
    'missed-paste': 'To paste, press Shift+Insert (Cmd+V on a Mac), or hold Shift as you right-click.',
  },

  puzzle: {
    try: (number: number): string => `Answer ${number}`,
    solved: (secret: string, tries: number): string =>
      `You found ${secret} ${tries > 1 ? `in ${tries} answers` : 'with your first answer'}.`,
    solution: 'Solution',
    setting: 'Setting a puzzle...',
    readOn: 'Type "review" for the solution.',
    none: (level: string): string =>
      `These rules have no ${level} puzzle. Try another level, or other rules.`,
    manyFit: (count: number): string =>
      `${formatCount(count)} numbers fit these rows, and a puzzle needs exactly one.`,
    fromFile: (command: string): string =>
      `A puzzle needs standard input for your answers. To play the clues in a file: ${command}`,
    noCheck:
      'A puzzle has no check. Type the number as your answer: if it is wrong, you are told which row it breaks.',
    tooLong: (rows: number): string => `A puzzle can have ${rows} rows at most.`,
  },

  daily: {
    streak: (days: number): string =>
      days > 1 ? `That is ${formatCount(days)} days in a row.` : 'That starts a streak.',
    days: (days: number): string => `streak ${formatCount(days)}`,
    next: 'The next daily comes at midnight.',
    due: "Today's daily is still to play.",
    begun: "Today's daily is in progress.",
    done: "Today's daily is done.",
    late: 'won late: not in the streak',
    kept: (days: number): string => `Streak: ${counted(days, 'day')}.`,
  },
  gameOver: 'Game over',
  solvedIn: (turns: number): string => `Solved in ${turns}`,
  wins: (player: string, quitter?: string): string => (quitter ? `${quitter} gave up` : `${player} wins!`),
  headline: {
    won: 'You win!',
    solved: 'Solved!',
    lost: 'Out of guesses',
    gaveUp: 'Game given up',
    beaten: 'The computer wins',
    draw: 'A draw',
    found: 'I found it!',
    stumped: 'You stumped me',
  },
  ending: {
    won: (secret: string, turns: number): string => `You found ${secret} in ${guesses(turns)}.`,
    lost: (secret: string, turns: number): string => `The secret was ${secret}. You made ${guesses(turns)}.`,
    evaded: (secret: string, turns: number): string =>
      `${secret} fits every row. You made ${guesses(turns)}.`,
    found: (secret: string, turns: number): string => `I found ${secret} in ${guesses(turns)}.`,
    unfound: (turns: number): string => `I did not find your secret in ${guesses(turns)}.`,
    player: (player: string, secret?: string, turns?: number): string =>
      turns
        ? `${player} found ${secret} in ${guesses(turns)}.`
        : `${player} did not find ${secret ?? 'a secret'}.`,
    unsolved: (turns: number): string => `The secret was not found in ${guesses(turns)}.`,
  },
  reviewOf: (player: string): string => `Review of ${player}`,
  playAgain: 'Play again? (y/n)',
  saved: (command: string): string => `Your game is saved; "${command}" resumes it.`,
  notices: {
    kept: 'The game that you left is kept.',
    replay: 'You have played this challenge before, so this game will not count.',
    'strict-ignored': 'This game was begun without --strict, which cannot be added now.',
    goodbye: 'Goodbye!',
    'no-deduction': 'Nothing more follows about any digit or place. A hint will now give a guess.',
    'last-step': 'That was the last step: the notes now hold the whole secret.',
    'nothing-to-retry': 'There is nothing to retry: no turn had a number to build.',
    'daily-due': "Win today's daily to keep your streak going!",
    'last-chance': 'Player 1 has found the secret! Player 2 has one guess to draw.',
  },
  warning: {
    unreadable: (file: string, count: number): string =>
      `Passed over ${counted(count, 'damaged or newer file')}, left untouched: ${file}`,
    unwritable: (folder: string, cause: string): string =>
      `Cannot save (${cause}), but play goes on: ${folder}`,
    unsaved: {
      game: (folder: string, cause: string): string => `Your game was not saved (${cause}): ${folder}`,
      settings: (folder: string, cause: string): string =>
        `Your settings were not saved (${cause}): ${folder}`,
    },
    causes: {readOnly: 'the folder is read-only', full: 'the disk is full'},
    setAside: (file: string): string => `The damaged settings were set aside: ${file}`,
    worker: "The solver's thread failed. Play goes on, but typing may pause while it thinks.",
    'no-folder': 'There is no home folder, so nothing is saved. Name a folder with --data-dir.',
  },
};

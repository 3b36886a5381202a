// Labels, and the screens that lie over the game.

import type {Lesson} from '../../coach/lesson.js';
import type {Verdict} from '../../coach/verdict.js';
import type {Correction} from '../../engine/clues.js';
import type {Rules} from '../../engine/rules.js';
import type {PuzzleTally} from '../../match/statistics.js';
import type {CommandName} from '../../state/commands.js';
import type {OptionName} from '../../state/menu.js';
import {formatCount} from '../numbers.js';
import {counted, guesses, list, ordinals} from './grammar.js';

type LessonOf<Kind> = Extract<Lesson, {kind: Kind}>;

export const screens = {
  columns: {
    guess: 'Guess',
    score: 'Score',
    left: 'Left',
    best: 'Best',
    cost: 'Cost',
    luck: 'Luck',
  },
  box: {
    guess: 'Your guess',
    score: (guess: string): string => `Score for ${guess}`,
    fix: (row: number, guess: string): string => `Row ${row}: ${guess}`,
    answer: 'The number',
    secret: 'Your number',
    code: 'Challenge code',
    secretOf: (player: string): string => `${player}'s number`,
    guessOf: (player: string): string => `${player}'s guess`,
  },
  notes: {
    title: 'Notes',
    places: ordinals,
    help: 'Arrows or a digit move. Space: not here; again: here. x: not in the number. o: in it.',
  },
  tellPrompt: 'Type your number, and I will correct the scores that were wrong.',
  fixPrompt: 'Type the right score for this row. The others are kept.',
  tooSmall: (columns: number, rows: number): string => `Make the window at least ${columns}x${rows}.`,
  confirm: {
    giveUp: 'Give up this game?',
    discard: 'Throw this game away for a new one?',
    loss: 'It counts as a loss.',
  },

  /** A short label for the key bar, and a longer one for the help. */
  commands: {
    guess: ['guess', 'play the guess'],
    score: ['score', 'give the score'],
    answer: ['answer', 'give your answer'],
    submit: ['done', 'use this number'],
    random: ['random', 'have a number drawn'],
    hint: ['hint', 'a deduction, then a guess'],
    notes: ['notes', 'take notes'],
    selectRow: ['fix', 'choose a row to correct'],
    fix: ['fix', 'correct a row'],
    undo: ['undo', 'take back the last score'],
    openTell: ['tell', 'tell it your number'],
    tell: ['tell', 'see which scores were wrong'],
    turn: ['turn', 'choose a turn'],
    again: ['play again', 'play again'],
    review: ['review', 'review the game'],
    retry: ['retry', 'play a turn again'],
    share: ['share', 'share the result'],
    mark: ['mark', 'rule out here, or pin here'],
    out: ['out', 'not in the number'],
    in: ['in', 'in the number'],
    leave: ['back', 'back to the game'],
    clear: ['clear', 'clear all notes'],
    move: ['move', 'move; a digit jumps'],
    start: ['start', 'start this game'],
    change: ['change', 'change the choice'],
    option: ['move', 'move up or down'],
    page: ['page', 'turn the page'],
    yes: ['yes', 'go ahead'],
    no: ['no', 'keep playing'],
    menu: ['menu', 'modes, rules, language'],
    back: ['back', 'go back'],
    stats: ['stats', 'statistics'],
    giveUp: ['give up', 'give up'],
    new: ['new', 'start a new game'],
    possible: ['counts', 'show or hide the counts'],
    history: ['history', 'show the guesses so far'],
    scroll: ['scroll', 'scroll a long history'],
    stop: ['stop', 'stop playing'],
    help: ['help', 'show this help'],
    quit: ['quit', 'quit'],
    openGame: ['review', 'review the chosen game'],
    game: ['game', 'choose a game'],
    section: ['section', 'modes, rules or settings'],
    readOn: ['read on', 'read on in a long message'],
    more: ['next step', 'the next step of reasoning'],
    check: ['check', 'does it fit every row?'],
    figures: ['details', 'show or hide the figures'],
    otherBoard: ['other player', "the other player's review"],
  } satisfies Record<CommandName | 'guess' | 'score' | 'answer', [string, string]>,
  argumentNames: {ROW: 'ROW', SCORE: 'SCORE', NUMBER: 'NUMBER'},
  typeHelp: 'Type ? for help, d for the history, q to quit.',
  typeRandom: 'Type it, or "random".',

  help: {
    title: 'How to play',
    goal: 'Find the secret number. Every guess gets a score:',
    howToScore: 'How to score',
    secret: 'If it is',
    example: '1 is in its place: 1A. 3 is in the number, but elsewhere: 1B.',
    exampleInWords: 'Against the secret 1234, the guess 1563 gets 1A1B.',
    win: (rules: Rules): string => `A score never says which digits it means. ${rules.length}A0B wins.`,
  },

  menu: {
    title: 'Menu',
    on: 'on',
    off: 'off',
    custom: 'custom',
    presets: {classic: 'classic', short: 'short', long: 'long', mastermind: 'mastermind'},
    /** A label and a line of explanation. */
    options: {
      preset: ['Preset', 'Take a preset, or change the rows below for rules of your own.'],
      length: ['Length', 'How many digits the number has.'],
      lowest: ['Lowest digit', 'The smallest digit that may appear.'],
      highest: ['Highest digit', 'The largest digit that may appear.'],
      repeats: ['Repeats', 'Whether a digit may appear more than once.'],
      turns: ['Turns', 'How many guesses are allowed.'],
      strict: ['Strict', 'Refuse any guess that an earlier score rules out.'],
      language: ['Language', 'It changes at once, and is remembered.'],
      ascii: ['ASCII only', 'Plain symbols, for when the lines do not line up.'],
      color: ['Colour', 'Everything can be read without it.'],
      mouse: ['Mouse', 'With it off, text can be selected anywhere.'],
      motion: ['Motion', 'The pegs and the reveal are animated.'],
      leadingZero: ['Leading zero', 'Whether a number may start with 0.'],
    } satisfies Record<Exclude<OptionName, 'level' | 'difficulty'>, [string, string]>,
    aboutMode: {
      solo: "Find the computer's secret number.",
      daily: 'One classic puzzle a day, the same for everyone.',
      puzzle: 'Work out the one number that fits a few rows.',
      reverse: 'The computer guesses your number; you score.',
      duel: "Race the computer for each other's number.",
      evil: 'No secret: the least helpful honest answers.',
      newChallenge: 'Turn your number into a code for a friend.',
      enterCode: 'Type the code that a friend sent you.',
      stats: 'Your progress, streaks and past games.',
      versus: "Two people race for each other's number.",
      assist: 'Help with a game on paper or in another app.',
    },
    aboutDifficulty: {
      easy: 'It can be solved a row at a time.',
      normal: 'It needs two rows together.',
      hard: 'It needs a supposition: try something, and see it fail.',
    },
    aboutLevel: {
      easy: 'It overlooks clues, as a beginner does.',
      normal: 'It plays any number that fits the clues.',
      perfect: 'It plays the best guess there is.',
    },
    sections: {play: 'Play', rules: 'Rules', settings: 'Settings'},
    challenges: {newChallenge: 'Make a challenge', enterCode: 'Play a challenge'},
  },

  review: {
    title: 'Review',
    sum: (par: string, cost: string, minus: string, luck: string): string =>
      `Par ${par} + cost ${cost} ${minus} luck ${luck}`,
    total: (turns: number): string => guesses(turns),
    stillToGo: (turns: number, more: string): string => `${turns} + ${more} to go`,
    empty: 'There are no guesses to review.',
    /** A word for a table, and a sentence. */
    verdicts: {
      best: ['best', 'No guess was better.'],
      good: ['good', 'A good guess.'],
      loose: ['weak', 'A weak guess.'],
      mistake: ['mistake', 'A mistake.'],
      blunder: ['blunder', 'A bad mistake.'],
    } satisfies Record<Verdict, [string, string]>,
    goodTest: 'It could not win, but it was a useful test.',
    couldNotBe: ({row, score}: Correction): string =>
      `It could not be the number: row ${row} would have scored ${score}.`,
    wasBetter: (guess: string): string => `${guess} was better.`,
    luckOfScore: (isGood: boolean): string => `Its score was ${isGood ? 'lucky' : 'unlucky'}.`,
    way: (turn: number, number: string): string =>
      `After turn ${turn}, only ${number} was left. This is how to find it:`,
    lucky: 'lucky',
    unlucky: 'unlucky',
    split: (turn: number, before: number): string =>
      `Turn ${turn}: ${formatCount(before)} possible before it`,
    played: (guess: string): string => `Played ${guess}`,
    best: (guess: string): string => `Best ${guess}`,
    scores: (count: number): string => counted(count, 'score'),
    smallerGroups: (count: number): string => `and ${counted(count, 'more group')}`,
    bestRefused: (guess: string): string => `Strict play would refuse ${guess}.`,
    evenGroups: 'A bar is how many numbers would give that score. Shorter bars win sooner.',
    key: 'Par is what perfect play needs on average. Cost is the guesses that your choices wasted, and luck is those that the scores saved you.',
    costKey: 'Cost is the guesses that your choices wasted.',
    inexact: 'Some turns left too many numbers to grade; ~ marks an estimate.',
    totalCost: (cost: string): string => `Your choices cost ${cost} guesses.`,
    flawless: 'Every guess was as good as the hint would have been.',
    noFault: 'No guess that could be graded was worse than the hint.',
    /** A headline, and why. */
    lessons: {
      'ruled-out': ({row, guess, better, by, possible}: LessonOf<'ruled-out'>): string[] => [
        `Turn ${row}: ${guess} could not be the number.`,
        `If it were, row ${by.row} would have scored ${by.score}.${possible > 1 ? ` ${better} fitted every row, and was the better guess.` : ''}`,
      ],
      'dead-digit': ({row, guess, better, digit, by}: LessonOf<'dead-digit'>): string[] => [
        `Turn ${row}: ${guess} wasted a place on the ${digit}.`,
        `Row ${by} had nothing right, so the ${digit} was already out. ${better} was better.`,
      ],
      split: ({row, guess, better, worst, betterWorst}: LessonOf<'split'>): string[] => [
        `Turn ${row}: ${guess} told you too little.`,
        `It could leave as many as ${formatCount(worst)} numbers, and ${better} at most ${formatCount(betterWorst)}.`,
      ],
      gamble: ({row, guess, better}: Lesson): string[] => [
        `Turn ${row}: ${guess} won, but it was a gamble.`,
        `${better} wins sooner, on average.`,
      ],
      average: ({row, guess, better}: Lesson): string[] => [
        `Turn ${row}: ${guess} told you too little.`,
        `${better} wins sooner, on average.`,
      ],
      slight: ({row, guess, better}: Lesson): string[] => [
        'You made no weak guess.',
        `On turn ${row}, ${better} was just a little better than ${guess}.`,
      ],
      'sure-win': ({row, guess, better}: Lesson): string[] => [
        `Turn ${row} gave up a sure win.`,
        `${better} was certain to win in time, and ${guess} was not.`,
      ],
      chance: ({row, guess, better, possible, found, betterFound}: LessonOf<'chance'>): string[] => [
        `Turn ${row} lowered your chance to win in time.`,
        `With ${better} it was ${formatCount(betterFound)} in ${formatCount(possible)}, and with ${guess} only ${formatCount(found)}.`,
      ],
    },
    remaining: (numbers: string[]): string =>
      numbers.length > 1 ? `That left ${list(numbers)}.` : `That left only ${numbers[0]}.`,
    turn: (row: number, guess: string, score: string, left: number): string =>
      `Turn ${row}: ${guess} scored ${score}${left > 0 ? `, leaving ${counted(left, 'number')}` : ''}.`,
    better: (guess: string): string => `try ${guess}`,
    ungraded: 'Too many numbers were left to grade it.',
  },

  stats: {
    title: 'Statistics',
    none: 'No finished games yet. Play one, and it will show here.',
    games: (played: number, won: number): string => `${counted(played, 'game')}, ${formatCount(won)} won`,
    assisted: (count: number): string => `${formatCount(count)} assisted`,
    drawn: (count: number): string => `${formatCount(count)} drawn`,
    streak: (now: number, best: number): string => `Winning streak ${now} (best ${best})`,
    puzzles: (levels: string): string => `Puzzles solved: ${levels}`,
    puzzleLevel: (level: string, {played, solved, clean}: PuzzleTally): string =>
      `${level} ${formatCount(solved)} of ${formatCount(played)}${clean > 0 ? ` (${formatCount(clean)} flawless)` : ''}`,
    cost: (cost: string): string => `cost ${cost}`,
    history: 'Games',
    dailyStreak: (now: number, best: number): string => `Daily streak ${now} (best ${best})`,
    average: (average: string): string => `average ${average}`,
    par: (par: string): string => `par ${par}`,
    chart: 'Wins by guesses taken',
    latest: 'Latest games; "1a2b review --game N" reviews one:',
    winsIn: (wins: number, turns: number): string => `${formatCount(wins)} won in ${turns}`,
    results: {
      won: (turns: number): string => `won in ${turns}`,
      lost: (turns: number): string => `lost after ${turns}`,
      draw: (turns: number): string => `drawn after ${turns}`,
    },
  },

  share: {
    title: 'Share',
    copied:
      'The terminal was asked to copy this, which not all of them do. You can also select it here, and it is printed when you quit.',
  },
  progress: {
    title: 'Your progress',
    chart: 'Guesses wasted, with luck taken out',
    tooFew:
      'Your progress shows after three games of one kind with no hints, under rules that can be graded.',
    cost: (cost: string, games: number, trend: string): string =>
      `Your last ${games} games wasted ${cost} guesses each${trend}.`,
    trends: {
      down: (earlier: string): string => `, down from ${earlier}`,
      same: (_: string): string => ', much as before',
      up: (earlier: string): string => `, up from ${earlier}`,
    },
    habits: {
      'ruled-out': 'Most of it went on numbers that a row had ruled out. Puzzles practise that.',
      'weak-guess':
        'Most of it went on guesses that fitted, but told you little. To practise, try the worst turn again after each game.',
    },
    noHabit: 'That is close to perfect play.',
  },
  board: {
    findMine: "find the computer's number",
    yours: (secret: string): string => `your number is ${secret}`,
    fit: (count: number): string => `${formatCount(count)} ${count > 1 ? 'fit' : 'fits'}`,
    turns: 'Turn by turn',
    known: 'What you know',
    lesson: 'Lesson',
    possible: (count: number): string => `${counted(count, 'number fits', 'numbers fit')}`,
    yoursShort: (secret: string): string => `yours ${secret}`,
    toPlay: 'your turn',
  },
  spaceKey: 'space',
};

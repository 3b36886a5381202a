import type {OptionName} from '../../state/menu.js';

export const menu = {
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
};

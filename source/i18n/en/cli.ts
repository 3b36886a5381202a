// The command line: its help, its errors, and the commands that play no game.
import type {Rules, RulesProblem} from '../../engine/rules.js';
import {formatCount} from '../numbers.js';
import {counted} from './grammar.js';

export const cli = {
  usage: {
    pitch: 'Bulls and Cows: find the secret from scores like 1A2B.',
    commandsTitle: 'Commands',
    flagsTitle: 'Options',
    commands: {
      '': 'play; an unfinished game is resumed',
      daily: "today's daily, or an earlier one",
      puzzle: 'work out the one number that fits a few rows',
      reverse: 'let the computer find your secret',
      duel: 'race the computer',
      evil: 'play a computer that has no secret',
      challenge: 'make a code for a secret of your own',
      play: "play a friend's code",
      solve: 'the best guess after rows like 1234=1A2B',
      review: 'review those rows, or your last game that counts',
      stats: 'wins, streaks and progress',
      demo: 'watch it play by itself, or play your steps',
      versus: 'play a friend at the same keyboard',
      assist: 'get help with a game played elsewhere',
      help: 'show this help',
    },
    flags: {
      length: 'digits in the secret, 2 to 6 (default 4)',
      digits: 'which digits may appear (default 0-9)',
      repeats: 'digits may repeat',
      turns: 'guesses allowed, 1 to 99 (default 8)',
      preset: 'classic, short, long or mastermind',
      strict: 'refuse guesses that break a row',
      secret: 'the secret, for practice, a review or a demo',
      level: 'easy, normal, and hard (puzzle) or perfect (duel)',
      prove: 'For the curious: "1a2b solve --prove" proves its answer from scratch.',
      lang: 'the language:',
      plain: 'line mode, in words: use it with a screen reader',
      json: 'line mode, as JSON Lines',
      ascii: 'use only ASCII symbols',
      color: 'use no colour',
      dataDir: 'where games and settings are kept',
      help: 'show this help',
      version: 'show the version',
      mouse: 'leave the mouse to the terminal',
      motion: 'use no animation',
      game: 'in review or demo: the Nth latest game',
      speed: 'of a demo, 0.25 to 100 (default 1)',
      leadingZero: 'no number may start with 0',
    },
  },

  usageError: {
    unknownCommand: (name: string, allowed: string): string =>
      `"${name}" is not a command. The commands are: ${allowed}.`,
    isCode: (command: string): string => `That is a challenge code. To play it: ${command}`,
    unknownFlag: (flag: string, allowed: string): string =>
      `${flag} is not an option. The options are: ${allowed}.`,
    misplacedFlag: (flag: string, command: string, allowed: string): string =>
      `${flag} does not go with "${command}", which takes: ${allowed}.`,
    needsFlag: (value: string, written: string): string => `For "${value}", write ${written}.`,
    badArguments: (usage: string): string => `The arguments do not fit. Usage: ${usage}`,
    badValue: (flag: string, value: string, allowed: string): string =>
      `${flag} cannot be "${value}". It takes: ${allowed}.`,
    noValue: 'no value',
    folder: 'the path of a folder',
    rules: {
      length: (): string => 'a whole number from 2 to 6',
      turns: (): string => 'a whole number from 1 to 99',
      digits: (): string => 'a range of at least two digits, such as 1-9',
      'too-few-digits': ({length, digits}: Rules): string =>
        `The digits ${digits} are too few for ${length} different ones. Widen the range, shorten the secret, or allow repeats.`,
    } satisfies Record<RulesProblem, (rules: Rules) => string>,
    about: (what: string, problem: string): string => `${what}: ${problem}`,
    badDate: (date: string): string => `"${date}" is not a date. Write it as YYYY-MM-DD.`,
    futureDate: (date: string, today: string): string =>
      `${date} has not begun anywhere yet. The latest daily is ${today}.`,
    badCode: (code: string): string =>
      `"${code}" is not a challenge code, or has a slip in it. A code is 9 letters and digits.`,
    tooLargeToProve:
      'These rules are too large for --prove. It takes up to 4 digits and 5,040 possible numbers.',
    noSecret: 'A challenge needs a secret: type one, or give --secret.',
    seeHelp: 'See 1a2b --help.',
    gameNumber: (games: number): string =>
      games > 0
        ? `a number from 1 to ${formatCount(games)}`
        : 'the number of a finished game, and there is none yet',
    demoForms: 'demo takes nothing, or --game N and perhaps review, or --secret N with any rules and steps.',
    speed: (least: number, most: number): string => `a number from ${least} to ${most}`,
    step: (index: number, text: string, problem: string): string => `Step ${index}, "${text}": ${problem}`,
    notAStep: 'A step is a guess, a draft with gaps, hint, more or review.',
    reviewLast: 'A review can only be the last step, once the game is over.',
    gameEnded: 'The game is over by then.',
    tooManyTurns: (turns: number, most: number): string =>
      `This game has only ${counted(turns, 'turn')}${turns < most ? `; --turns allows up to ${most}` : ', the most that there can be'}.`,
    reviewForms: 'review takes one of: rows such as 1234=1A2B, --secret N GUESS ..., or --game N.',
  },
  failed: (cause: string): string => `Something went wrong: ${cause}`,

  solve: {
    possible: (count: number): string => `${counted(count, 'number is', 'numbers are')} left.`,
    exact: (guess: string, expected: string, total: number): string =>
      `Best guess: ${guess}. From here, perfect play takes ${expected} guesses on average (proven: ${formatCount(total)} over all the numbers).`,
    estimate: (guess: string): string => `Good guess: ${guess}. This is an estimate, not proven best.`,
    proving: (positions: number): string => `Proving... ${counted(positions, 'position')} searched`,
    probe: 'It is a test: it breaks a row.',
    answer: (number: string): string => `The secret is ${number}.`,
  },
  challenge: {ask: 'Type a secret for your friend to find:', send: 'Send this to your friend:'},
  reviewing: (turn: number, turns: number): string => `Reviewing turn ${turn} of ${turns}...`,
  onlyPuzzles: 'No finished game to review yet. This is the solution of your last puzzle.',
  nothingToReview: 'No finished game to review yet. Play one first!',
  demo: {playing: 'space pauses, other keys stop', paused: 'Paused: space goes on'},
  clues: {
    'not-a-clue': 'This does not give one guess and its whole score.',
    unknownWord: (word: string): string => `"${word}" was not understood.`,
    rightAndPlaced:
      'Two bare counts are read as A\'s and B\'s. Yours may be "right digits, of which in place": then write 3 1 as 1A2B.',
    howToWrite:
      'Write a row as GUESS=SCORE, such as 1234=1A2B: one right digit in its place (A), and two more in other places (B).',
    'ambiguous-pair':
      'This could be read in two ways. Put = after a guess of two digits, or give its score in letters.',
    'ambiguous-b':
      'In this list a lone B may also mean bulls, or black pegs. Write both counts, such as 2B0C or 2B0W.',
    'ambiguous-number': 'The first digit could be the number of the row. Write the guess without spaces.',
    'unknown-columns':
      'It is not clear which column holds what. Name them Guess, A and B, or Guess and Score. If this is a title, take it out.',
    'score-in-remark':
      'Another cell here could be a row, or part of the score. Keep each score in its own column.',
    'quoted-row': 'Quotes here may hide a row. If they are ditto marks, take them out.',
    'extra-cells':
      'This has more cells than the header. Put quotes around a remark that has the separator in it.',
    'only-header': 'This header has no rows under it.',
    notUtf8: 'This text is not in UTF-8. Save it as UTF-8 (in Excel, as "CSV UTF-8"), and try again.',
    'bad-cell': (cell: string, column: string): string =>
      `"${cell}" was not understood in the column "${column}".`,
    'empty-cell': (column: string): string => `The column "${column}" is empty here.`,
    lostZero: 'It may have lost a leading zero, as numbers do in a spreadsheet.',
    skipped: (line: number): string =>
      `Skipped as a title, a count or a header: ${line > 1 ? `lines 1 to ${line}` : 'line 1'}.`,
    'too-many-clues': 'That is too much: a list can have 10,000 rows and 1 MB at most.',
    tryRepeats: 'If digits may repeat, add --repeats.',
    tryDigits: 'To allow it, set --digits.',
    line: (line: number, text: string): string => `Line ${line}, "${text}"`,
    none: 'There are no rows yet.',
    unread: (command: string): string =>
      `Standard input was not read. To take rows from it, use: 1a2b ${command} -`,
  },
  noFullScreen:
    'The full screen could not start: the system did not allow the memory that WebAssembly asks for, as happens under "ulimit -v". Play with --plain, which needs none.',
};

import {list, rowList, spelt} from './grammar.js';

// The method: building a number row by row, and the tally of a draft.

/** `6`, `9 and 3`, or with repeats `two 1s and 5`. */
function named(digits: string[]): string {
  const copies = (digit: string): number => digits.filter((each) => each === digit).length;
  return list(
    [...new Set(digits)].map((digit) => (copies(digit) > 1 ? `${spelt[copies(digit)]} ${digit}s` : digit)),
  );
}

export const method = {
  method: {
    title: 'Build a number that fits',
    rules: [
      'Leave out the digits of a row with nothing right.',
      "Start with the row that has most A's, or else most B's. Keep a digit in place for each A, and move one for each B.",
      "Give each other row what it still needs. A filled row's other digits are off.",
      'Fill the gaps with digits that change no row. If a row cannot be filled, change your last pick.',
    ],
    short: [
      'Leave out a 0A0B row.',
      'Best row first: keep a digit per A, move one per B.',
      'Give each other row what it needs.',
      'Add digits that change no row.',
    ],
    example: 'An example',
    tryIt: 'Type _ for a gap; c checks your draft.',
  },
  build: {
    leaveOut: (rows: number[], digits: string[]): string =>
      `${rows.length > 1 ? `Rows ${list(rows)} have` : `Row ${rows[0]} has`} nothing right: leave out ${list(digits)}.`,
    picks: (kept: string[], moved: string[]): string =>
      [kept.length > 0 && `keep its ${named(kept)} in place`, moved.length > 0 && `move its ${named(moved)}`]
        .filter(Boolean)
        .join(', and '),
    fill: (row: number, had: string[], needs: string, picks: string): string =>
      `Row ${row} ${had.length > 0 ? `has its ${named(had)}, and still ` : ''}needs ${needs}: ${picks}.`,
    forRow: (row: number, picks: string): string => `For row ${row}, ${picks}.`,
    alsoFills: (rows: number[]): string => `That fills ${rowList(rows, 'and')} too.`,
    add: (digits: string[]): string =>
      `No row needs more: add ${named(digits)}, which ${digits.length > 1 ? 'change' : 'changes'} no row.`,
    picksOnly: 'Other picks may work too.',
    done: (number: string): string => `${number} fits every row.`,
    testGains: (test: string, built: string, gain: string | undefined, isLittle: boolean): string =>
      `The best guess is a test, ${test}. It breaks a row, but on average saves ${gain ? `${isLittle ? 'just ' : ''}${gain}` : 'under 0.01'} of a guess against ${built}.`,
    enterOrBack: (test: string, built: string, key: string): string =>
      `Enter plays ${test}, and ${key} goes back to ${built}.`,
    orTest: (test: string): string => `You could also play a test, ${test}, which breaks a row.`,
    gainUnknown: 'What that gains is not known.',
  },
  tally: {
    filled: 'filled',
    needs: (pegs: string): string => `needs ${pegs}`,
    'too-many': (pegs: string): string => `${pegs} too many`,
    overfull: (row: number): string => `Row ${row} has too many. Move or change one of its lit digits.`,
    stuck: (row: number, needs: string): string =>
      `Row ${row} needs ${needs}, and cannot get it. Change a pick.`,
    takeFrom: (row: number, {a, b}: {a: number; b: number}, digits: string[]): string => {
      const many = (count: number): string => (digits.length === 1 && count === 1 ? 'it' : spelt[count]);
      const picks = [a > 0 && `keep ${many(a)} in place`, b > 0 && `move ${many(b)}`].filter(Boolean);
      return `Row ${row} offers ${list(digits)}: ${picks.join(', and ')}.`;
    },
    addFrom: (digits: string[]): string => `Every row is filled. The gaps can take ${list(digits, 'or')}.`,
    noDigit: 'Every row is filled, but too few digits are free for the gaps. Change a pick.',
  },
};

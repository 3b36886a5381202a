import type {Breach} from '../../coach/breach.js';
import type {DraftPick} from '../../engine/draft.js';
import {withCopies} from '../numbers.js';
import {list, ordinals, rowList, spelt} from './grammar.js';

// The method: building a number row by row, and the tally of a draft.

/** `6`, `9 and 3`, or with repeats `two 1s and 5`. */
function named(digits: string[]): string {
  return list(
    withCopies(digits).map(([digit, copies]) => (copies > 1 ? `${spelt[copies]} ${digit}s` : digit)),
  );
}

/** `6 in 3rd place and 7 in 4th`. */
function placed(picks: DraftPick[]): string {
  return list(
    picks.map(({digit, offset}, index) => `${digit} in ${ordinals[offset]}${index === 0 ? ' place' : ''}`),
  );
}

export const method = {
  method: {
    title: 'Build a number that fits',
    rules: [
      'Leave out every digit of a row with nothing right.',
      'Take the row with fewest choices. Keep a digit in place per A; move one per B.',
      'Check picks against all rows.',
      'Fill gaps with digits that change no row. If stuck, take back a pick.',
    ],
    example: 'An example',
    tryIt: 'Type _ for a gap; c checks your draft.',
    tellApartTitle: 'Tell the numbers apart',
    tellApart: [
      'When few numbers are left, some guesses are much better than others.',
      'Work out what your guess would score against each of them. Those with the same score make a group, and one group will be left.',
      'Choose a guess whose largest group is small. It may even be a test, which breaks a row.',
    ],
  },
  build: {
    offTrack: (draft: string): string => `No number that fits has all the picks of ${draft}.`,
    takeBack: (picks: DraftPick[]): string => `Take back the ${placed(picks)}.`,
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
    spoken: (picks: DraftPick[]): string => `The draft has ${placed(picks)}.`,
    done: (number: string): string => `${number} fits every row.`,
    built: (number: string): string => `Now ${number} fits every row.`,
    better: (most: number, left: number, better: string, fewer: number): string =>
      `But it could leave ${most} of the ${left} numbers, where ${better} would leave no more than ${fewer}.`,
    onTrack: (draft: string): string => `${draft} can become a number that fits.`,
    setAside: (risky: string): string =>
      `Your draft could become ${risky}, but that may lower your chance to win in time.`,
    backToOwn: (key: string): string => `${key} gives your draft back.`,
    safer: (guess: string): string => `But ${guess} gives the best chance to win in time.`,
  },
  tally: {
    filled: 'filled',
    needs: (pegs: string): string => `needs ${pegs}`,
    'too-many': (pegs: string): string => `${pegs} too many`,
    noRows: 'There are no rows yet, so any number fits.',
    rowNeeds: (row: number, needs: string): string => `Row ${row} needs ${needs}.`,
    allFilled: 'Every row is filled.',
    try: (picks: {digits: string[]; offset: number}[], isForRow: boolean): string =>
      `Try ${isForRow ? 'its ' : ''}${picks.map(({digits, offset}, index) => `${list(digits, 'or')} in ${ordinals[offset]}${index === 0 ? ' place' : ''}`).join(', or ')}.`,
    breach: ({row, kind, count, digits}: Breach, draft: string): string => {
      const [one, many, verb] = {
        right: ['right digit', 'right digits', 'uses'],
        a: ['A', "A's", 'keeps'],
        b: ['B', "B's", 'moves'],
      }[kind];
      const has =
        kind === 'right' && count === 0 ? 'nothing right' : `${spelt[count]} ${count > 1 ? many : one}`;
      const used =
        digits.length === 0
          ? 'none of its digits'
          : `${digits.length < count ? 'only ' : ''}its ${named(digits)}`;
      return `Row ${row} has ${has}, but ${draft} ${verb} ${used}${kind === 'a' ? ' in place' : ''}.`;
    },
    unfillable: (row: number, needs: string, blockers: number[]): string =>
      `Row ${row} needs ${needs}, ${blockers.length > 0 ? `and that would give ${rowList(blockers, 'or')} too many` : 'and the gaps that are left cannot give it that'}.`,
    clash: (row: number, needs: string, others: number[]): string =>
      `Row ${row} needs ${needs}, but then ${rowList(others, 'or')} could not be filled.`,
    deadEnd: (rows: number[], draft: string): string =>
      `However you fill ${draft}, it breaks ${rowList(rows, 'or')}.`,
    takeBack: (hintKey?: string): string => `Take back a pick${hintKey ? `; ${hintKey} shows which` : ''}.`,
  },
};

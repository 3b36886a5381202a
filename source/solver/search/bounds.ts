import {range} from '../../engine/arrays.js';
import {win} from '../../engine/packed-score.js';
import {makeFloors, mostForFamilies} from './floors.js';
import {familyOf, familySlots, type ScoreTable, type Slot} from './score-table.js';

/**
 * Cheap totals that no strategy can beat. In all of them, `width` is a number of groups that no guess
 * can exceed for these secrets, not counting the group that wins.
 */
export type Bounds = Readonly<{
  /** The floor of any position of this size. */
  ofGroup(size: number, width: number): number;
  /** The floor of the most promising guess, or `limit` if none is lower. */
  ofPosition(secrets: Slot[], width: number, limit: number): number;
  /** Visits every legal guess whose rough floor is under the limit. A visit returns the limit from then on. */
  scan(secrets: Slot[], width: number, limit: number, visit: (guess: Slot, rough: number) => number): void;
  /** During a visit: the guess's finer floor, from the sizes of its groups, which it leaves in `sizes`. */
  measure(count: number, guess: Slot, width: number): number;
  sizes: Int32Array;
  /** The least width of these secrets, given one that holds for a larger set that contains them. */
  widthOf(secrets: Slot[], outerWidth: number): number;
  /** The most different scores that a legal guess gets, or `least` if none gets more. It stops at `most`. */
  mostScores(secrets: Slot[], least: number, most: number): number;
  /** Scores read so far: a measure of effort that is the same on every machine. */
  work(): number;
}>;

/**
 * By a set of scores: what a guess saves on three guesses for every secret. One secret in each group
 * can be found second, which saves one; a secret that is the guess itself saves two.
 */
const savings = new Uint8Array(1 << 15);
for (let bits = 1; bits < savings.length; bits++) {
  const lowest = bits & -bits;
  savings[bits] = savings[bits ^ lowest] + (lowest === 1 << win ? 2 : 1);
}

/** With fewer secrets, counting a guess's groups bounds it almost as well as measuring them. */
const worthMeasuring = 40;

// A closure, not a class: its arrays are then constants to the compiler, which the inner loops need.
export function makeBounds(table: ScoreTable): Bounds {
  const {patterns, scores, overlaps, isLegal} = table;
  const familyCount = table.families.length;
  const familySizes = Uint8Array.from(table.families, (members) => members.length);
  const floorsByWidth = range(0, table.scoreIds).map((width) => makeFloors(table.length, Math.max(width, 1)));
  const familyFloors = new Int32Array(familyCount);
  /** Where each secret's scores against the current family begin. */
  const rows = new Int32Array(table.slots.size);
  const sizes = new Int32Array(table.scoreIds);
  // Sets of scores are also seen as words, so that one OR serves two guesses.
  const scoreSets = new Uint16Array(familySlots);
  const setWords = new Int32Array(scoreSets.buffer);
  const bitWords = new Int32Array(table.scoreBits.buffer);
  const work = new Float64Array(1);

  /** All of a family share the same number of digits with a secret, which limits them all. Gives the best. */
  function boundFamilies(secrets: Slot[], width: number): number {
    const count = secrets.length;
    familyFloors.fill(0);
    if (count > mostForFamilies) return 0;

    for (let first = 0, end = 0; first < count; first = end) {
      const own = familyOf(secrets[first]);
      while (end < count && familyOf(secrets[end]) === own) end++;
      for (let family = 0; family < familyCount; family++) {
        familyFloors[family] += Math.imul(end - first, overlaps[own * familyCount + family]);
      }
      work[0] += familyCount;
    }
    const {ofOverlap} = floorsByWidth[width];
    let best = 0;
    for (let family = 0; family < familyCount; family++) {
      const tally = familyFloors[family];
      const one = tally & 255;
      const two = (tally >> 8) & 255;
      const three = (tally >> 16) & 255;
      const four = tally >>> 24;
      const none = count - one - two - three - four;
      const few = ofOverlap[none] + ofOverlap[256 + one] + ofOverlap[512 + two];
      familyFloors[family] = count + few + ofOverlap[768 + three] + ofOverlap[1024 + four];
      if (familyFloors[family] < familyFloors[best]) best = family;
    }
    return best;
  }

  /** Finds the set of scores that each member of a family can get, eight members in a pass. */
  function collectScores(secrets: Slot[], family: number): void {
    const count = secrets.length;
    for (let index = 0; index < count; index++) {
      rows[index] = patterns[secrets[index] * familyCount + family] * familySlots;
    }
    for (let word = 0; 2 * word < familySizes[family]; word += 4) {
      let first = 0;
      let second = 0;
      let third = 0;
      let fourth = 0;
      for (let index = 0; index < count; index++) {
        const at = (rows[index] >> 1) + word;
        first |= bitWords[at];
        second |= bitWords[at + 1];
        third |= bitWords[at + 2];
        fourth |= bitWords[at + 3];
      }
      setWords[word] = first;
      setWords[word + 1] = second;
      setWords[word + 2] = third;
      setWords[word + 3] = fourth;
      work[0] += 4 * count;
    }
  }

  const scan: Bounds['scan'] = (secrets, width, firstLimit, visit) => {
    // Starting with the best family brings the limit down soonest.
    const start = boundFamilies(secrets, width);
    let limit = firstLimit;
    for (let step = 0; step < familyCount && limit > 0; step++) {
      const family = step < familyCount - start ? start + step : start + step - familyCount;
      if (familyFloors[family] >= limit) continue;
      collectScores(secrets, family);
      for (let member = 0; member < familySizes[family]; member++) {
        const rough = Math.max(3 * secrets.length - savings[scoreSets[member]], familyFloors[family]);
        const guess = family * familySlots + member;
        if (rough < limit && isLegal[guess]) limit = visit(guess, rough);
      }
    }
  };

  const measure: Bounds['measure'] = (count, guess, width) => {
    const member = guess % familySlots;
    for (let id = 0; id < sizes.length; id++) sizes[id] = 0;
    for (let index = 0; index < count; index++) sizes[scores[rows[index] + member]]++;
    work[0] += count;

    const {ofGroup} = floorsByWidth[width];
    let floor = count;
    for (let id = win + 1; id < sizes.length; id++) floor += ofGroup[sizes[id]];
    return floor;
  };

  const ofGroup: Bounds['ofGroup'] = (size, width) => floorsByWidth[width].ofGroup[size];

  const ofPosition: Bounds['ofPosition'] = (secrets, width, limit) => {
    const count = secrets.length;
    let lowest = limit;
    scan(secrets, width, limit, (guess, rough) => {
      lowest = Math.min(lowest, count < worthMeasuring ? rough : measure(count, guess, width));
      return lowest > ofGroup(count, width) ? lowest : 0;
    });
    return lowest;
  };

  const widthOf: Bounds['widthOf'] = (secrets, outerWidth) => {
    let width = 1;
    for (let family = 0; family < familyCount && width < outerWidth; family++) {
      collectScores(secrets, family);
      for (let member = 0; member < familySizes[family]; member++) {
        width = Math.max(width, savings[scoreSets[member] & ~(1 << win)]);
      }
    }
    return width;
  };

  const mostScores: Bounds['mostScores'] = (secrets, least, most) => {
    let found = least;
    for (let family = 0; family < familyCount && found < most; family++) {
      if (scoresOpenTo(secrets, family) <= found) continue;
      collectScores(secrets, family);
      for (let member = 0; member < familySizes[family]; member++) {
        const scoreSet = scoreSets[member];
        if (isLegal[family * familySlots + member])
          found = Math.max(found, savings[scoreSet] - (scoreSet & (1 << win)));
      }
    }
    return found;
  };

  /** Secrets that share k digits with a family differ only in how many are in place: k + 1 scores at most. */
  function scoresOpenTo(secrets: Slot[], family: number): number {
    if (secrets.length > mostForFamilies) return Infinity;
    let tally = 0;
    for (const secret of secrets) tally += overlaps[familyOf(secret) * familyCount + family];
    work[0] += secrets.length;
    const [one, two, three, four] = [tally & 255, (tally >> 8) & 255, (tally >> 16) & 255, tally >>> 24];
    const none = secrets.length - one - two - three - four;
    return Math.min(none, 1) + Math.min(one, 2) + Math.min(two, 3) + Math.min(three, 4) + Math.min(four, 4);
  }

  return {ofGroup, ofPosition, scan, measure, sizes, widthOf, mostScores, work: () => work[0]};
}

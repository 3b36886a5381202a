// The words that people write scores in, as patterns in lower case.

/** What each country calls the A's and the B's. A lone `2B` is read by the first. */
export const pegNames = [
  ['a', 'b'],
  ['s|strikes?|스트라이크', 'b|balls?|볼'],
  ['h|hits?|ヒット', 'b|blows?|ブロー'],
  ['eat|イート', 'bite|バイト'],
  ['b|bulls?|б|бык|быка|быков', 'c|cows?|к|коров[аы]?'],
  ['b|blacks?|黑', 'w|whites?|白'],
].map((names) => names.map((name) => new RegExp(`^(${name})$`)));

export function isPegName(word: string): boolean {
  return pegNames.flat().some((name) => name.test(word));
}

/** Words that may stand between the two counts of a score, or after one. */
export const scoreFillers = 'and|и|pegs?';

/** Each is a whole score of 0A0B. */
export const noPegs = '0|out|낫싱|아웃';

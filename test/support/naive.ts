// The game written a second time, in the slowest and plainest way, for the tests to compare with.

export function naiveScore(secret, guess) {
  const [secretLeft, guessLeft] = [[], []];
  for (let place = 0; place < secret.length; place++) {
    if (secret[place] === guess[place]) continue;
    secretLeft.push(secret[place]);
    guessLeft.push(guess[place]);
  }
  let b = 0;
  for (const digit of guessLeft) {
    const at = secretLeft.indexOf(digit);
    if (at < 0) continue;
    secretLeft[at] = 'used';
    b++;
  }
  return `${secret.length - guessLeft.length}A${b}B`;
}

export function naiveCodes({length, digits, repeats, leadingZero = true}) {
  const codes = [];
  for (let number = 0; number < 10 ** length; number++) {
    const code = String(number).padStart(length, '0');
    const inRange = [...code].every((digit) => digit >= digits[0] && digit <= digits[2]);
    if (inRange && (leadingZero || code[0] !== '0') && (repeats || new Set(code).size === length))
      codes.push(code);
  }
  return codes;
}

export function naiveFits(codes, clues) {
  return codes.filter((code) => clues.every(({guess, score}) => naiveScore(code, guess) === score));
}

export function naiveGroups(secrets, guess) {
  const groups = new Map();
  for (const secret of secrets) {
    const score = naiveScore(secret, guess);
    groups.set(score, [...(groups.get(score) ?? []), secret]);
  }
  return [...groups.values()];
}

/** The least total of guesses, by trying every guess everywhere. */
export function naiveTotal(codes, secrets, memo = new Map()) {
  if (secrets.length === 1) return 1;
  const key = secrets.join();
  if (!memo.has(key))
    memo.set(key, Math.min(...codes.map((guess) => naiveTotalAfter(codes, secrets, guess, memo))));
  return memo.get(key);
}

export function naiveTotalAfter(codes, secrets, guess, memo = new Map()) {
  const groups = naiveGroups(secrets, guess).filter((group) => group[0] !== guess);
  if (groups[0]?.length === secrets.length) return Infinity;
  return groups.reduce((total, group) => total + naiveTotal(codes, group, memo), secrets.length);
}

export function cluesFor(secret, guesses) {
  return guesses.map((guess) => ({guess, score: naiveScore(secret, guess)}));
}

/** The most secrets that can be found in so many turns, and then the fewest guesses made, by trying everything. */
export function naiveInTime(codes, secrets, turns, {strict = false, first, memo = new Map()} = {}) {
  if (turns === 0) return {found: 0, total: 0};
  if (!first && (secrets.length === 1 || turns === 1)) return {found: 1, total: secrets.length};
  const key = `${turns} ${first} ${secrets}`;
  if (!memo.has(key)) {
    const plays = (first ? [first] : strict ? secrets : codes).map((guess) =>
      naiveGroups(secrets, guess)
        .map((group) =>
          group[0] === guess ? {found: 1, total: 0} : naiveInTime(codes, group, turns - 1, {strict, memo}),
        )
        .reduce((sum, each) => ({found: sum.found + each.found, total: sum.total + each.total}), {
          found: 0,
          total: secrets.length,
        }),
    );
    memo.set(key, plays.sort((one, other) => other.found - one.found || one.total - other.total)[0]);
  }
  return memo.get(key);
}

/** `1234=0A1B 5678=0A2B` as clues. */
export function cluesOf(text) {
  return [...text.matchAll(/(\d+)=(\w+)/g)].map(([, guess, score]) => ({guess, score}));
}

/** As `naiveInTime` with three turns, on a table of scores, which makes it quick enough for 80 secrets. */
export function naiveInThree(codes, secrets) {
  const bits = codes.map((guess) =>
    secrets.map((secret) => {
      const [a, , b] = naiveScore(secret, guess);
      return 2 ** (5 * Number(a) + Number(b));
    }),
  );
  const best = (plays) =>
    plays.reduce((one, other) => ((other.found - one.found || one.total - other.total) > 0 ? other : one));
  // The last guess finds one secret for each score, and is not needed for a secret that is the guess itself.
  const inTwo = (group) =>
    best(
      codes.map((guess, index) => {
        let [seen, found, total] = [0, 0, 0];
        for (const secret of group) {
          if (!(seen & bits[index][secret])) found++;
          seen |= bits[index][secret];
          total += secrets[secret] === guess ? 1 : 2;
        }
        return {found, total};
      }),
    );
  return best(
    codes.map((guess) =>
      naiveGroups(secrets, guess)
        .map((group) =>
          group[0] === guess ? {found: 1, total: 0} : inTwo(group.map((secret) => secrets.indexOf(secret))),
        )
        .reduce((sum, each) => ({found: sum.found + each.found, total: sum.total + each.total}), {
          found: 0,
          total: secrets.length,
        }),
    ),
  );
}

export function hasPicks(code, draft) {
  return [...draft].every((digit, place) => digit === '_' || digit === code[place]);
}

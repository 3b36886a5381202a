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

/** `1,440`, as all three languages write it. `Intl` would add a quarter of Node's own start to the first guess. */
export function formatCount(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Each digit once, with how often it is among these. */
export function withCopies(digits: string[]): [digit: string, copies: number][] {
  return [...new Set(digits)].map((digit) => [digit, digits.filter((each) => each === digit).length]);
}

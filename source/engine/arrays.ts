export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}

export function wrapIndex(index: number, count: number): number {
  return ((index % count) + count) % count;
}

/** For plain data that is built in the same order. Node's deep comparison is slow to load. */
export function isSameData(one: unknown, other: unknown): boolean {
  return one === other || JSON.stringify(one) === JSON.stringify(other);
}

/** As `includes`, but the compiler checks that each option is something that the value can be. */
export function isOneOf<Value>(value: Value, ...options: NoInfer<Value>[]): boolean {
  return options.includes(value);
}

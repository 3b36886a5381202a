export function range(first: number, last: number): number[] {
  return Array.from({length: last - first + 1}, (_, index) => first + index);
}

export function wrapIndex(index: number, count: number): number {
  return ((index % count) + count) % count;
}

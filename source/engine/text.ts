/** Makes full-width characters ordinary ones, and drops invisible ones such as a byte-order mark. */
export function normalize(text: string): string {
  return text.normalize('NFKC').replace(/[\u200b-\u200f\u2060\ufeff]/g, '');
}

/** Leaves out whatever people put between digits. */
export function withoutSeparators(text: string): string {
  return normalize(text).replace(/[\s,、\-–—]/g, '');
}

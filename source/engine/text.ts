/** Makes full-width characters ordinary ones, and drops invisible ones such as a byte-order mark. */
export function normalize(text: string): string {
  return text.normalize('NFKC').replace(/[\u200b-\u200f\u2060\ufeff]/g, '');
}

/** Leaves out whatever people put between digits. */
export function withoutSeparators(text: string): string {
  return normalize(text).replace(/[\s,、\-–—]/g, '');
}

/** With Zhuyin switched on, the number row types these letters and tone marks. */
export function isZhuyin(character: string): boolean {
  return /[\u3105-\u312f\u02c7\u02ca\u02cb]|\u0307/.test(character);
}

/** In characters: of a line, a paste, or what the box holds. More is refused whole, and never cut to fit. */
export const longestEntry = 4096;

/** Makes full-width characters ordinary ones, and drops invisible ones such as a byte-order mark. */
export function normalize(text: string): string {
  // Most text is plain, and the patterns below are slow to compile.
  if (/^[ -~]*$/.test(text)) return text;
  return (
    text
      .replace(/[\u200b-\u200f\u2060\ufeff]/g, '')
      // Unicode sorts a run of combining marks in time that grows with its square.
      .replace(/([\p{M}\p{Grapheme_Extend}]{8})[\p{M}\p{Grapheme_Extend}]+/gu, '$1')
      // A ① or a ² beside a digit is no part of that number, and is left to be refused.
      .split(/((?<=\p{Nd})\p{No}|\p{No}(?=\p{Nd}))/u)
      .map((piece, index) => (index % 2 === 0 ? piece.normalize('NFKC') : piece))
      .join('')
  );
}

/** Leaves out whatever people put between digits. */
export function withoutSeparators(text: string): string {
  return normalize(text).replace(/[\s,、\-–—]/g, '');
}

/** With Zhuyin switched on, the number row types these letters and tone marks. */
export function isZhuyin(character: string): boolean {
  return /[\u3105-\u312f\u02c7\u02ca\u02cb]|\u0307/.test(character);
}

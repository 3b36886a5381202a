import {gap} from '../../engine/draft.js';

// In a draft, digits keep their places: typing goes over what is there, and deleting leaves a gap.

/** The text of the box, and how many of its characters are after the caret. */
export type Edited = Readonly<{text: string; behindCaret: number}>;

/** What an ordinary edit, from `before` to `edited`, does to a draft of `length` places. */
export function inPlace(before: Edited, edited: string, length: number): Edited {
  const {text, behindCaret} = before;
  const caret = text.length - behindCaret;
  if (edited.length > text.length)
    return [...edited.slice(caret, edited.length - behindCaret)].reduce(
      (now, key) => typed(now, key, length),
      before,
    );
  const leavesGap = text.includes(gap) && behindCaret > 0 && text.length <= length;
  return leavesGap
    ? {text: replaced(text, caret - 1, gap), behindCaret: behindCaret + 1}
    : {text: edited, behindCaret};
}

function typed({text, behindCaret}: Edited, key: string, length: number): Edited {
  const caret = text.length - behindCaret;
  const isFull = text.length === length;
  if (behindCaret > 0 && (isFull || text.includes(gap)))
    return {text: replaced(text, caret, key), behindCaret: behindCaret - 1};
  // At the end of a whole draft, a digit goes into the first gap.
  if (isFull && text.includes(gap) && /\d/.test(key)) return {text: text.replace(gap, key), behindCaret};
  return {text: text.slice(0, caret) + key + text.slice(caret), behindCaret};
}

function replaced(text: string, index: number, character: string): string {
  return text.slice(0, index) + character + text.slice(index + 1);
}

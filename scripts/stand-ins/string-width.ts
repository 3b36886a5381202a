// The real one loads the tables of every emoji and a text segmenter, which takes as long as starting Node.
// The game's text is Latin, Chinese and symbols, where a code point is a character. A folder's name may add
// combining marks, which take no room.
import {eastAsianWidth} from 'get-east-asian-width';

export default function stringWidth(text: string): number {
  // Latin, the frames and the blocks need none of the patterns below, which are slow to compile.
  if (/^[ -~·×←-↓─-▟]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text.replace(/\x1b\[[\d;]*m|[\0-\x1f]|\p{Mn}|\p{Me}/gu, '')) {
    width += character < '\u1100' ? 1 : eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

// The real one loads the tables of every emoji and a text segmenter, which takes as long as starting Node.
// The game's text is Latin, Chinese and symbols, where a code point is a character.
import {eastAsianWidth} from 'get-east-asian-width';

export default function stringWidth(text: string): number {
  let width = 0;
  for (const character of text.replace(/\x1b\[[\d;]*m|[\0-\x1f]|[\u0300-\u036f]/g, '')) {
    width += character < '\u1100' ? 1 : eastAsianWidth(character.codePointAt(0) ?? 0);
  }
  return width;
}

import {range} from '../engine/lists.js';
import type {Size} from './layout/rect.js';

/** Of the spots in a field, the share that is taken when every number is possible. */
const fullest = 0.45;

/** So few would be lost in the field, and are drawn larger. */
const fewDots = 60;

/** A dot for each number, or as near as the room allows. Fewer numbers only ever take dots away. */
export function dotField(count: number, total: number, {width, height}: Size, braille: boolean): string[] {
  const spotsInCell = braille ? 8 : 1;
  const spots = range(0, width * height * spotsInCell - 1);
  const dots = Math.min(count, Math.ceil(fullest * spots.length * Math.sqrt(count / total)));
  const cells = new Uint8Array(width * height);
  // The start of a shuffle that is the same every time.
  let seed = 1;
  for (let dot = 0; dot < dots; dot++) {
    seed = (seed * 48_271) % 2_147_483_647;
    const pick = dot + (seed % (spots.length - dot));
    cells[Math.floor(spots[pick] / spotsInCell)] |= 1 << (spots[pick] % spotsInCell);
    spots[pick] = spots[dot];
  }
  const large = braille ? (count <= fewDots ? '•' : undefined) : '.';
  const glyph = (bits: number): string => (bits === 0 ? ' ' : (large ?? String.fromCharCode(0x2800 + bits)));
  return range(0, height - 1).map((row) =>
    Array.from(cells.subarray(row * width, (row + 1) * width), glyph).join(''),
  );
}

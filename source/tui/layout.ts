import type {Size} from './terminal.js';

export const smallest: Size = {columns: 40, rows: 12};
export const widest = 80;

/** The panel's size, key bar included, and the room inside it. A larger window centres it. */
export type Layout = Readonly<{
  compact: boolean;
  width: number;
  height: number;
  bodyWidth: number;
  bodyHeight: number;
}>;

export function fits({columns, rows}: Size): boolean {
  return columns >= smallest.columns && rows >= smallest.rows;
}

export function layoutFor({columns, rows}: Size): Layout {
  if (columns >= widest && rows >= 22) {
    const height = Math.min(rows, 24);
    return {compact: false, width: widest, height, bodyWidth: widest - 6, bodyHeight: height - 3};
  }
  const [width, height] = [Math.min(columns, 64), Math.min(rows, 18)];
  return {compact: true, width, height, bodyWidth: width - 2, bodyHeight: height - 2};
}

export function centred(frame: string, size: Size): string[] {
  const {width, height} = layoutFor(size);
  const indent = ' '.repeat((size.columns - width) >> 1);
  const above = new Array<string>((size.rows - height) >> 1).fill('');
  return [...above, ...frame.split('\n').map((row) => row && indent + row)];
}

/** Of `count` rows, numbered from 1, the first of the `room` that are shown so that `focus` is among them. */
export function firstShown(count: number, room: number, focus: number): number {
  return Math.max(1, Math.min(focus - room + 1, count - room + 1));
}

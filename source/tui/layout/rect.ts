export type Size = Readonly<{width: number; height: number}>;
export type Point = Readonly<{x: number; y: number}>;
export type Rect = Point & Size;

/** A length in cells, or whatever the others leave. */
type Share = number | 'rest';

function divide(start: number, total: number, shares: Share[]): [start: number, length: number][] {
  const rest = shares.reduce<number>((left, share) => left - (share === 'rest' ? 0 : share), total);
  let end = start;
  return shares.map((share) => {
    const length = share === 'rest' ? rest : share;
    end += length;
    return [end - length, length];
  });
}

export function splitRows(rect: Rect, heights: Share[]): Rect[] {
  return divide(rect.y, rect.height, heights).map(([y, height]) => ({...rect, y, height}));
}

export function splitColumns(rect: Rect, widths: Share[]): Rect[] {
  return divide(rect.x, rect.width, widths).map(([x, width]) => ({...rect, x, width}));
}

export function inset({x, y, width, height}: Rect, across: number, down = 0): Rect {
  return {x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down};
}

/** Inside a pane's border, with a cell of air on each side, and a row of it on top if more than `needed` are free. */
export function inside(pane: Rect, needed = Infinity): Rect {
  const inner = inset(pane, 2, 1);
  return splitRows(inner, [inner.height > needed ? 1 : 0, 'rest'])[1];
}

/** The middle of a rectangle, no larger than `most`. */
export function centred({x, y, ...room}: Rect, most: Size): Rect {
  const [width, height] = [Math.min(room.width, most.width), Math.min(room.height, most.height)];
  return {x: x + ((room.width - width) >> 1), y: y + ((room.height - height) >> 1), width, height};
}

export function contains({x, y, width, height}: Rect, point: Point): boolean {
  return point.x >= x && point.x < x + width && point.y >= y && point.y < y + height;
}

/** Of `count` rows, numbered from 1, the first of the `room` that are shown so that `focus` is among them. */
export function firstShown(count: number, room: number, focus: number): number {
  return Math.max(1, Math.min(focus - room + 1, count - room + 1));
}

import {range} from '../engine/lists.js';
import {wrapText} from '../text/columns.js';
import type {Paragraph} from '../text/format.js';
import type {Size} from './layout/rect.js';

/**
 * Wraps paragraphs into pages of lines. Each begins a line if they then fit one page; otherwise those of one
 * tone run on. On several pages, the last line of each keeps `markWidth` cells free for a mark.
 */
export function paginate(
  paragraphs: Paragraph[],
  {width, height}: Size,
  space: string,
  markWidth: number,
): Paragraph[][] {
  const apart = paragraphs.filter(({text}) => text !== '');
  const joined: Paragraph[] = [];
  for (const paragraph of apart) {
    const last = joined.at(-1);
    if (last && last.tone === paragraph.tone)
      joined[joined.length - 1] = {...last, text: last.text + space + paragraph.text};
    else joined.push(paragraph);
  }

  function wrap(parts: Paragraph[], reserved: number): Paragraph[] {
    const lines: Paragraph[] = [];
    for (const {text, tone} of parts) {
      const widthOf = (line: number): number =>
        width - ((lines.length + line + 1) % height === 0 ? reserved : 0);
      lines.push(...wrapText(text, widthOf).map((line) => ({text: line, tone})));
    }
    return lines;
  }

  const onePage = [wrap(apart, 0), wrap(joined, 0)].find((lines) => lines.length <= height);
  if (onePage) return [onePage];
  const lines = wrap(joined, markWidth);
  return range(0, Math.ceil(lines.length / height) - 1).map((page) =>
    lines.slice(page * height, (page + 1) * height),
  );
}

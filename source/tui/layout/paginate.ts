import {range} from '../../engine/arrays.js';
import {wrapText} from '../../text/columns.js';
import type {Paragraph} from '../../text/format.js';
import type {Size} from './rect.js';

/** The lines that paragraphs take at a width, if each begins a line. */
export function heightOf(paragraphs: Paragraph[], width: number): number {
  return paginate(paragraphs, {width, height: Infinity}, '', 0)[0].length;
}

/**
 * Wraps paragraphs into pages of lines. To fit one page, they give up their blank lines, and then those of one tone
 * run on. On several pages, the last line of each keeps `markWidth` cells free for a mark.
 */
export function paginate(
  paragraphs: Paragraph[],
  {width, height}: Size,
  space: string,
  markWidth: number,
): Paragraph[][] {
  const apart = paragraphs.filter(({text}) => text !== '');
  const airy = apart.flatMap((each, index) => (each.isApart && index > 0 ? [{text: ''}, each] : each));
  const joined: Paragraph[] = [];
  for (const paragraph of apart) {
    const last = joined.at(-1);
    if (last && last.tone === paragraph.tone && !paragraph.label && !last.label)
      joined[joined.length - 1] = {...last, text: last.text + space + paragraph.text};
    else joined.push(paragraph);
  }

  function wrap(parts: Paragraph[], reserved: number): Paragraph[] {
    const lines: Paragraph[] = [];
    for (const {text, tone, label = ''} of parts) {
      const widthOf = (line: number): number =>
        width - label.length - ((lines.length + line + 1) % height === 0 ? reserved : 0);
      const labelOf = (line: number): string => (line === 0 ? label : ' '.repeat(label.length));
      lines.push(
        ...wrapText(text, widthOf).map((line, index) => ({text: line, tone, label: labelOf(index)})),
      );
    }
    return lines;
  }

  const onePage = [airy, apart, joined]
    .map((parts) => wrap(parts, 0))
    .find((lines) => lines.length <= height);
  if (onePage) return [onePage];
  const lines = wrap(joined, markWidth);
  return range(0, Math.ceil(lines.length / height) - 1).map((page) =>
    lines.slice(page * height, (page + 1) * height),
  );
}

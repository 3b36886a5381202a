// A terminal's cells as SVG. Lines and blocks are drawn as shapes, so that they join up in any font.

import type {IBufferCell, IBufferLine} from '@xterm/headless';
import type {Size} from '../../source/tui/layout/rect.js';

export type Recorded = Readonly<{time: number; rows: string[][]}>;

const [cellWidth, cellHeight, margin] = [10, 20, 12];
const [paper, ink] = ['#16181d', '#e6e6e6'];
const palette: Record<number, string> = {29: '#00875f', 32: '#0087d7', 167: '#d75f5f', 170: '#d75fd7'};
/** How long the last frame stays, in milliseconds. */
const finalPause = 8000;

/** Each goes on from the cell's top left corner. */
const shapes: Record<string, [kind: 'line' | 'bar' | 'fill' | 'block', path: string]> = {
  '─': ['line', 'm0 10h10'],
  '│': ['line', 'm5 0v20'],
  '╭': ['line', 'm5 20v-5q0-5 5-5'],
  '╮': ['line', 'm5 20v-5q0-5-5-5'],
  '╰': ['line', 'm5 0v5q0 5 5 5'],
  '╯': ['line', 'm5 0v5q0 5-5 5'],
  '○': ['line', 'm1 10a4 4 0 108 0a4 4 0 10-8 0'],
  '●': ['fill', 'm.5 10a4.5 4.5 0 109 0a4.5 4.5 0 10-9 0'],
  '━': ['bar', 'm0 10h10'],
  '█': ['block', 'h10v20h-10'],
  '▀': ['block', 'h10v10h-10'],
  '▄': ['block', 'm0 10h10v10h-10'],
  '▆': ['block', 'm0 5h10v15h-10'],
};

function colorOf(cell: IBufferCell): string {
  return (palette[cell.getFgColor()] ?? ink) + (cell.isDim() ? '88' : '');
}

/** In layers, so that one that stays the same while another changes is stored once. */
export function drawRow(line?: IBufferLine): string[] {
  const paths = new Map<string, string>();
  const texts: {x: number; end: number; style: string; text: string; isPlain: boolean}[] = [];
  const add = (kind: string, color: string, path: string): void => {
    const attributes = `class="${kind}" ${kind === 'line' || kind === 'bar' ? 'stroke' : 'fill'}="${color}"`;
    paths.set(attributes, (paths.get(attributes) ?? '') + path);
  };

  for (let column = 0; column < (line?.length ?? 0); column++) {
    const cell = line?.getCell(column);
    if (!cell) continue;
    const [x, character, width] = [column * cellWidth, cell.getChars(), cell.getWidth() * cellWidth];
    if (cell.isInverse()) add('block', colorOf(cell), `M${x} 0h${width}v20h-${width}`);
    if (shapes[character]) {
      const [kind, path] = shapes[character];
      const before = line?.getCell(column - 1);
      // A level line that goes on needs no new start.
      const goesOn =
        path === 'm0 10h10' && before?.getChars() === character && colorOf(before) === colorOf(cell);
      add(kind, colorOf(cell), goesOn ? 'h10' : `M${x} 0${path}`);
    } else if (character !== '') {
      const classes = [
        cell.isBold() && 'bold',
        cell.isUnderline() && 'under',
        cell.isStrikethrough() && 'struck',
      ]
        .filter(Boolean)
        .join(' ');
      const style = `fill="${cell.isInverse() ? paper : colorOf(cell)}"${classes && ` class="${classes}"`}`;
      // Only ASCII is sure to be one cell wide, so every other character is placed on its own.
      const [last, isPlain] = [texts.at(-1), character <= '~'];
      if (last?.isPlain && isPlain && last.end === x && last.style === style && !last.text.endsWith('  ')) {
        Object.assign(last, {end: x + width, text: last.text + character});
      } else if (character !== ' ') texts.push({x, end: x + width, style, text: character, isPlain});
    }
  }

  const drawn = [...paths].map(([attributes, path]) => `<path ${attributes} d="${path}"/>`);
  return [
    drawn.join(''),
    texts
      .map(({x, end, style, text, isPlain}) => {
        const shown = text.trimEnd();
        const place = isPlain
          ? `x="${x}" textLength="${shown.length * cellWidth}"`
          : `x="${(x + end) / 2}" text-anchor="middle"`;
        return `<text ${place} y="15" ${style}>${shown.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</text>`;
      })
      .join(''),
  ].filter(Boolean);
}

/** One picture, or an endless film if there are several frames. A layer that comes again is drawn once. */
export function drawPicture(frames: Recorded[], size: Size): string {
  const [width, height] = [size.width * cellWidth + 2 * margin, size.height * cellHeight + 2 * margin];
  const rows = [...new Set(frames.flatMap((frame) => frame.rows.flat()))];
  const film = frames.map((frame, index) => {
    const uses = frame.rows.flatMap((layers, y) =>
      layers.map((layer) => `<use href="#r${rows.indexOf(layer)}" y="${y * cellHeight}"/>`),
    );
    return `<g transform="translate(${index * width + margin} ${margin})">${uses.join('')}</g>`;
  });
  const duration = frames[frames.length - 1].time - frames[0].time + finalPause;
  const steps = frames.map(
    ({time}, index) =>
      `${((100 * (time - frames[0].time)) / duration).toFixed(2)}%{transform:translateX(${-index * width}px)}`,
  );
  const style = [
    'text{font:16px Menlo,Consolas,"DejaVu Sans Mono",monospace;white-space:pre}',
    '.bold{font-weight:700}.under{text-decoration:underline}.struck{text-decoration:line-through}',
    '.line,.bar{fill:none}.line{stroke-width:1.3}.bar{stroke-width:3.5}.block{shape-rendering:crispEdges}',
    `@keyframes film{${steps.join('')}to${steps[steps.length - 1].split('%')[1]}}#film{animation:film ${Math.round(duration)}ms steps(1) infinite}`,
  ];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">`,
    `<style>${style.join('')}</style><defs>${rows.map((row, index) => `<g id="r${index}">${row}</g>`).join('')}</defs>`,
    `<rect width="${width}" height="${height}" rx="8" fill="${paper}"/><g id="film">${film.join('')}</g></svg>\n`,
  ].join('');
}

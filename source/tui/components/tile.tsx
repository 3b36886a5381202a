import {Text, type TextProps} from 'ink';
import {Fragment, type ReactNode} from 'react';
import type {Belief} from '../../match/notes.js';
import type {Glyphs} from '../../text/glyphs.js';
import {type Colors, type Theme, useTheme} from '../hooks/use-theme.js';
import type {TileSize} from '../layout/board.js';

/** A tile waits, is being typed, is played, shows a note or a hint, or at the end shows what it scored. */
export type TileKind = 'empty' | 'waiting' | 'typed' | 'played' | 'lit' | Belief | 'a' | 'b' | 'miss';

export type TileData = Readonly<{digit: string; kind: TileKind}>;

type Look = Pick<TextProps, 'bold' | 'dimColor' | 'underline' | 'strikethrough'> &
  Readonly<{
    tint?: keyof Colors;
    /** A `raised` tile is filled only where that keeps it apart from its neighbours and it has no border. */
    fill?: 'solid' | 'raised';
    brackets?: string;
  }>;

/** Each differs from the others in more than colour. */
const looks: Record<TileKind, Look> = {
  empty: {dimColor: true},
  waiting: {tint: 'accent'},
  typed: {tint: 'accent', bold: true, fill: 'raised'},
  played: {bold: true, fill: 'raised'},
  lit: {tint: 'accent', bold: true, brackets: '[]'},
  out: {dimColor: true, strikethrough: true},
  'not-here': {dimColor: true},
  in: {tint: 'b', bold: true, underline: true},
  pinned: {tint: 'a', bold: true, underline: true, fill: 'solid'},
  a: {tint: 'a', bold: true, fill: 'solid'},
  b: {tint: 'b', bold: true, fill: 'solid', brackets: '()'},
  miss: {dimColor: true},
};

type TilesProps = Readonly<{tiles: TileData[]; size: TileSize; line?: number}>;

/** One line of a row of tiles, each followed by its gap. Large tiles have three lines, counted from 0. */
export function Tiles({tiles, size, line = 0}: TilesProps): ReactNode {
  const theme = useTheme();
  const gap = ' '.repeat(size.gap);
  // Most tiles on a board are empty, and one piece of text is much quicker to draw than many.
  if (tiles.every(({kind}) => kind === 'empty')) {
    const margin = ' '.repeat(size.width >> 1);
    const face = size.height > 1 ? outline(line, theme.glyphs) : margin + theme.glyphs.dot + margin;
    return <Text dimColor>{(face + gap).repeat(tiles.length)}</Text>;
  }
  return tiles.map((tile, place) => (
    <Fragment key={place}>
      {size.height > 1 ? largeTile(tile, line, theme) : flatTile(tile, size, theme)}
      {gap}
    </Fragment>
  ));
}

function outline(line: number, {frame}: Glyphs): string {
  if (line === 1) return `${frame.left}   ${frame.right}`;
  return line === 0
    ? frame.topLeft + frame.top.repeat(3) + frame.topRight
    : frame.bottomLeft + frame.bottom.repeat(3) + frame.bottomRight;
}

function flatTile({digit, kind}: TileData, size: TileSize, {colors}: Theme): ReactNode {
  const {tint, fill, brackets, underline, strikethrough, ...style} = looks[kind];
  const color = tint && colors[tint];
  const face = digit || '_';
  if (size.width === 1) {
    // With no room for brackets, an underline stands for them.
    const marks = {
      inverse: fill === 'solid' && !brackets,
      underline: underline || brackets !== undefined,
      strikethrough,
    };
    return (
      <Text color={color} {...style} {...marks}>
        {face}
      </Text>
    );
  }
  const [before, after] = brackets ?? '  ';
  return (
    <Text color={color} inverse={fill === 'solid' || (fill === 'raised' && size.rowGap > 0)} {...style}>
      {before}
      <Text underline={underline} strikethrough={strikethrough}>
        {face}
      </Text>
      {after}
    </Text>
  );
}

function largeTile({digit, kind}: TileData, line: number, theme: Theme): ReactNode {
  const {frame, halfBlocks} = theme.glyphs;
  const {tint, fill, dimColor} = looks[kind];
  const edge = {color: tint && theme.colors[tint], dimColor};
  const isFilled = fill === 'solid' && halfBlocks !== '';
  if (line === 1) {
    const side = (
      <Text {...edge} inverse={isFilled}>
        {isFilled ? ' ' : frame.left}
      </Text>
    );
    return (
      <>
        {side}
        {flatTile({digit: digit || ' ', kind}, {width: 3, height: 1, gap: 0, rowGap: 0}, theme)}
        {side}
      </>
    );
  }
  return <Text {...edge}>{isFilled ? halfBlocks[line >> 1].repeat(5) : outline(line, theme.glyphs)}</Text>;
}

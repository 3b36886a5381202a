import {Text, type TextProps} from 'ink';
import {Fragment, type ReactNode} from 'react';
import type {Belief} from '../../match/notes.js';
import {type Glyphs, largeDigit} from '../../text/glyphs.js';
import {type Colors, type Theme, useTheme} from '../hooks/use-theme.js';
import type {TileSize} from '../layout/board.js';

/** A tile waits, is being typed, is played, shows a note, a hint or what a draft does with it, or at the end shows what it scored. */
export type TileKind =
  | 'empty'
  | 'waiting'
  | 'typed'
  | 'refused'
  | 'played'
  | 'hinted'
  | Belief
  | 'kept'
  | 'moved'
  | 'offered'
  | 'a'
  | 'b'
  | 'miss';

/** It is `lit` while the box holds the same digit, and `faint` if a hint or a draft is about other digits. */
export type TileData = Readonly<{digit: string; kind: TileKind; isLit?: boolean; isFaint?: boolean}>;

type Look = Pick<TextProps, 'bold' | 'dimColor' | 'underline' | 'strikethrough'> &
  Readonly<{
    tint?: keyof Colors;
    /** A `raised` tile is filled only where that keeps it apart from its neighbours. */
    fill?: 'solid' | 'raised';
    /** Only where there is no colour. */
    brackets?: string;
    /** What stands beside a large digit, and with `isNote` beside a small one too. */
    mark?: string;
    isNote?: boolean;
    isCaret?: boolean;
  }>;

/** Each differs from the others in more than colour, and in more than a strike-through, which some terminals drop. */
const looksWith = (glyphs: Glyphs): Record<TileKind, Look> => ({
  empty: {dimColor: true},
  waiting: {tint: 'accent'},
  typed: {tint: 'accent', bold: true, fill: 'raised'},
  refused: {tint: 'bad', bold: true, mark: '!', isNote: true},
  played: {bold: true, fill: 'raised'},
  hinted: {tint: 'accent', bold: true, brackets: '[]', mark: glyphs.cited},
  out: {dimColor: true, strikethrough: true, mark: glyphs.cross, isNote: true},
  'not-here': {mark: glyphs.dot, isNote: true},
  in: {bold: true, underline: true, mark: glyphs.in, isNote: true},
  pinned: {tint: 'a', bold: true, underline: true, fill: 'solid', mark: glyphs.a, isNote: true},
  kept: {tint: 'accent', bold: true, underline: true, fill: 'solid', brackets: '[]', mark: 'A'},
  moved: {tint: 'accent', bold: true, fill: 'solid', brackets: '()', mark: 'B'},
  offered: {bold: true, underline: true, mark: '?', isNote: true},
  a: {tint: 'a', bold: true, fill: 'solid', mark: 'A'},
  b: {tint: 'b', bold: true, brackets: '()', mark: 'B'},
  miss: {dimColor: true},
});

const faint: Look = {bold: false, underline: false, dimColor: true, fill: undefined, tint: undefined};

type TilesProps = Readonly<{tiles: TileData[]; size: TileSize; line?: number; caret?: number}>;

/** One line of a row of tiles, each followed by its gap. Large digits have three lines, counted from 0. */
export function Tiles({tiles, size, line = 1, caret}: TilesProps): ReactNode {
  const theme = useTheme();
  const gap = ' '.repeat(size.gap);
  const isMiddle = line === 1 || size.height === 1;
  // Most tiles on a board are empty, and one piece of text is much quicker to draw than many.
  if (tiles.every(({kind}) => kind === 'empty')) {
    const face = (isMiddle ? theme.glyphs.dot : '').padStart(Math.min(2, size.width));
    return <Text dimColor>{(face.padEnd(size.width) + gap).repeat(tiles.length)}</Text>;
  }
  const looks = looksWith(theme.glyphs);
  const pointed: Look = {bold: true, fill: size.width > 1 ? undefined : 'solid', isCaret: true};
  return (
    <>
      {tiles.map((tile, offset) => {
        const look = offset === caret ? pointed : {...looks[tile.kind], ...(tile.isFaint && faint)};
        return (
          <Fragment key={offset}>
            {size.height > 1 ? largeTile(tile, look, line, theme) : flatTile(tile, look, size, theme)}
            {size.width === 1 && size.gap > 0 ? <Text dimColor>{noteMarkOf(look)}</Text> : gap}
          </Fragment>
        );
      })}
      {caret === tiles.length && isMiddle && theme.glyphs.pointerBack}
    </>
  );
}

const noteMarkOf = ({isNote, mark = ' '}: Look): string => (isNote ? mark : ' ');

function flatTile(
  {digit, isLit}: TileData,
  look: Look,
  size: TileSize,
  {colors, strong, glyphs}: Theme,
): ReactNode {
  const lit: Look = colors.accent
    ? {tint: 'accent', bold: true, fill: 'solid'}
    : {bold: true, brackets: glyphs.promptBack + glyphs.prompt};
  const {tint, fill, brackets, bold, dimColor, underline, strikethrough} = isLit ? lit : look;
  const color = tint && colors[tint];
  const inverse = fill === 'solid' || (fill === 'raised' && size.rowGap > 0);
  const [before, after] =
    size.width > 1 ? (look.isCaret && '[]') || (!colors.accent && brackets) || ` ${noteMarkOf(look)}` : '';
  return (
    <Text {...(bold ? strong(color) : {color, dimColor})} inverse={inverse}>
      {before}
      {/* With no room for brackets, an underline stands for them. */}
      <Text
        underline={underline || (bold && brackets !== undefined && !before && !color)}
        strikethrough={strikethrough}
      >
        {digit || '_'}
      </Text>
      {after}
    </Text>
  );
}

function largeTile({digit, isLit}: TileData, look: Look, line: number, {colors, glyphs}: Theme): ReactNode {
  const {tint, dimColor} = isLit ? ({tint: 'accent', dimColor: false} as const) : look;
  const pointer = (look.isCaret || (isLit && !colors.accent)) && glyphs.pointerBack;
  return (
    <Text color={tint && colors[tint]} dimColor={dimColor}>
      {largeDigit(digit, line, glyphs) + ([look.mark, pointer][line] || ' ')}
    </Text>
  );
}

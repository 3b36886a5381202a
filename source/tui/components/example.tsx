import {Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {marksOf, score} from '../../engine/score.js';
import {padEnd, wrapText} from '../../text/columns.js';
import type {Paragraph} from '../../text/format.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';
import {largeTiles} from '../layout/board.js';
import {heightOf} from '../layout/paginate.js';
import {Line, Lines} from './line.js';
import {Message} from './message.js';
import {useRegion} from './region.js';
import {ScoreText} from './score.js';
import {type TileData, Tiles} from './tile.js';

const [secret, guess] = ['1234', '1563'];
const flatTiles = {width: 3, height: 1, gap: 0, rowGap: 0};

/** How one guess is scored. A large digit has its letter beside it, and a small one under it. */
export function exampleRows({t, colors, strong}: Theme, isLarge: boolean): ReactNode[] {
  const [size, marks] = [isLarge ? largeTiles : flatTiles, marksOf(secret, guess)];
  const rows: [label: string, tiles: TileData[]][] = [
    [t.help.secret, [...secret].map((digit) => ({digit, kind: 'played'}))],
    [t.columns.guess, marks.map((kind, offset) => ({digit: guess[offset], kind}))],
  ];
  const lines = rows.flatMap(([label, tiles], row) =>
    range(0, size.height - 1).map((line) => (
      <Line key={label + line}>
        <Text dimColor>{padEnd(line === size.height >> 1 ? label : '', 9)}</Text>
        <Tiles tiles={tiles} size={size} line={line} />
        {'  '}
        {row === 1 && line === size.height >> 1 && <ScoreText score={score(secret, guess)} />}
      </Line>
    )),
  );
  const letters = marks.map((mark, offset) =>
    mark === 'miss' ? '   ' : <Text key={offset} {...strong(colors[mark])}>{` ${mark.toUpperCase()} `}</Text>,
  );
  return isLarge ? lines : [...lines, <Line key="letters">{[padEnd('', 9), ...letters]}</Line>];
}

/** The example under its `intro`: large if there is room, and with its explanation if that fits. */
export function Example({intro = []}: {intro?: Paragraph[]}): ReactNode {
  const theme = useTheme();
  const {width, height} = useRegion();
  const above = intro.length > 0 ? heightOf(intro, width) + 1 : 0;
  const explanation = ['', ...wrapText(theme.t.help.example, width)];
  const room = height - above - explanation.length;
  return (
    <>
      <Message paragraphs={intro} />
      {above > 0 && above + 3 <= height && <Line />}
      {above + 3 <= height && exampleRows(theme, room >= 6 && width >= 40 && theme.allowsLarge)}
      {room >= 3 && <Lines lines={explanation} />}
    </>
  );
}

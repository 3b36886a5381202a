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
const size = {width: 3, height: 1, gap: 0, rowGap: 0};

/** The same in large digits, each with the letter that it scores. */
export function largeExampleRows({t}: Theme): ReactNode[] {
  const rows: [label: string, tiles: TileData[]][] = [
    [t.help.secret, [...secret].map((digit) => ({digit, kind: 'played'}))],
    [t.columns.guess, marksOf(secret, guess).map((kind, offset) => ({digit: guess[offset], kind}))],
  ];
  return rows.flatMap(([label, tiles], row) =>
    range(0, 2).map((line) => (
      <Line key={label + line}>
        <Text dimColor>{padEnd(line === 1 ? label : '', 9)}</Text>
        <Tiles tiles={tiles} size={largeTiles} line={line} />
        {row === 1 && line === 1 && <ScoreText score={score(secret, guess)} />}
      </Line>
    )),
  );
}

/** Three rows that show how one guess is scored. */
export function exampleRows({t, colors, strong}: Theme): ReactNode[] {
  const label = (text: string): ReactNode => <Text dimColor>{padEnd(text, 9)}</Text>;
  const marks = marksOf(secret, guess);
  return [
    <Line key="secret">
      {label(t.help.secret)}
      <Tiles tiles={[...secret].map((digit) => ({digit, kind: 'played'}))} size={size} />
    </Line>,
    <Line key="guess">
      {label(t.columns.guess)}
      <Tiles tiles={marks.map((kind, offset) => ({digit: guess[offset], kind}))} size={size} />
      {'  '}
      <ScoreText score={score(secret, guess)} />
    </Line>,
    <Line key="marks">
      {label('')}
      {marks.map((mark, offset) =>
        mark === 'miss' ? (
          '   '
        ) : (
          <Text key={offset} {...strong(colors[mark])}>{` ${mark.toUpperCase()} `}</Text>
        ),
      )}
    </Line>,
  ];
}

/** The example under its `intro`: large if there is room, and with its explanation if that fits. */
export function Example({intro = []}: {intro?: Paragraph[]}): ReactNode {
  const theme = useTheme();
  const {width, height} = useRegion();
  const above = intro.length > 0 ? heightOf(intro, width) + 1 : 0;
  const explanation = ['', ...wrapText(theme.t.help.example, width)];
  const room = height - above - explanation.length;
  const large = largeExampleRows(theme);
  return (
    <>
      <Message paragraphs={intro} />
      {above > 0 && above + 3 <= height && <Line />}
      {above + 3 <= height &&
        (room >= large.length && width >= 40 && theme.allowsLarge ? large : exampleRows(theme))}
      {room >= 3 && <Lines lines={explanation} />}
    </>
  );
}

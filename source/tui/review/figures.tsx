import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Review} from '../../coach/review.js';
import type {Board} from '../../engine/game.js';
import {tabulate, wrapText} from '../../text/columns.js';
import {figureAlignment, figureCells, figuresText} from '../../text/review.js';
import {Line} from '../components/line.js';
import {List} from '../components/list.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';

type FiguresProps = Readonly<{review: Review; board: Board; row: number; page: number}>;

/** What each guess cost and what luck gave, and the game added up. */
export function Figures({review, board, row, page}: FiguresProps): ReactNode {
  const {t} = useTheme();
  const {dispatch} = useControls();
  const {width, height} = useRegion();
  const cells = figureCells(review, board, t);
  const full = tabulate(cells, figureAlignment);
  // A narrow table does without the score and the count.
  const [heading, ...lines] = full.every((line) => stringWidth(line) + 2 <= width)
    ? full
    : tabulate(
        cells.map((line) => line.toSpliced(2, 2)),
        'rlllrr',
        1,
      );
  const text = figuresText(review, board, t);
  const textHeight = Math.min(wrapText(text, width).length, height >> 1);
  return (
    <>
      <Line dimColor>{`  ${heading}`}</Line>
      <List
        count={lines.length}
        selected={row}
        height={height - textHeight - 2}
        rowsOf={(first, last) => lines.slice(first - 1, last)}
        onClick={(clicked) => dispatch({type: 'select', row: clicked})}
      />
      <Line />
      <Message paragraphs={[{text}]} page={page} size={{width, height: textHeight}} />
    </>
  );
}

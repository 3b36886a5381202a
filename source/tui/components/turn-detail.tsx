import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ReviewedTurn} from '../../solver/review.js';
import {wrapText} from '../../text/columns.js';
import {bestText, remarksOn} from '../../text/review.js';
import {useTheme} from '../hooks/use-theme.js';
import {Message} from './message.js';
import {useRegion} from './region.js';
import {Split} from './split.js';

/** What stands out about a turn, and how its guess and the best one split the possible numbers. */
export function TurnDetail({turn}: {turn: ReviewedTurn}): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  const remarks = remarksOn(turn, t);
  const textHeight = remarks ? Math.min(height, wrapText(remarks, width).length) : 0;
  const gap = textHeight > 0 && height - textHeight > 9 ? 1 : 0;
  const sides = turn.best === turn.guess ? (['played'] as const) : (['played', 'best'] as const);
  const size = {width: Math.floor(width / sides.length), height: height - textHeight - gap};
  return (
    <>
      {remarks && <Message paragraphs={[{text: remarks}]} size={{width, height: textHeight}} />}
      <Box marginTop={gap}>
        {turn.before > 1 &&
          size.height >= 3 &&
          sides.map((side) => (
            <Split
              key={side}
              turn={turn}
              side={side}
              size={size}
              title={side === 'played' ? t.review.played(turn.guess) : t.review.best(bestText(turn))}
            />
          ))}
      </Box>
    </>
  );
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ShownTurn} from '../../state/shown-review.js';
import {verdictText} from '../../text/coaching.js';
import {wrapText} from '../../text/columns.js';
import type {Rows} from '../../text/reasons.js';
import {betterText} from '../../text/review.js';
import {Lines} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';
import {Split} from './group-bars.js';
/** A turn's verdict in words; or how its guess and the best one split the possible numbers, and how to read that. */
export function TurnDetail({
  turn,
  rows,
  showsFigures,
}: {
  turn: ShownTurn;
  rows: Rows;
  showsFigures?: boolean;
}): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  if (!showsFigures || turn.before === 1 || height < 3)
    return <Message paragraphs={[{text: verdictText(turn, rows, t)}]} />;

  const meaning = wrapText(t.review.evenGroups, width);
  const lines = height - meaning.length >= 5 ? meaning : [];
  const sides = !turn.better || turn.isWin ? (['played'] as const) : (['played', 'best'] as const);
  const size = {width: Math.floor(width / sides.length), height: height - lines.length};
  return (
    <>
      <Box height={size.height}>
        {sides.map((side) => (
          <Split
            key={side}
            turn={turn}
            side={side}
            size={size}
            title={side === 'played' ? t.review.played(turn.guess) : t.review.best(betterText(turn))}
          />
        ))}
      </Box>
      {lines.length > 0 && <Lines lines={lines} dimColor />}
    </>
  );
}

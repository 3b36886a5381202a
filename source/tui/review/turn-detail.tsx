import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {ReviewedTurn} from '../../coach/review.js';
import {wrapText} from '../../text/columns.js';
import {sentences} from '../../text/format.js';
import {bestText, verdictText} from '../../text/review.js';
import {Lines} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {useTheme} from '../hooks/use-theme.js';
import {Split} from './group-bars.js';
/** A turn's verdict in words; or how its guess and the best one split the possible numbers, and how to read that. */
export function TurnDetail({turn, showsFigures}: {turn: ReviewedTurn; showsFigures?: boolean}): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  if (!showsFigures || turn.before === 1 || height < 3)
    return <Message paragraphs={[{text: verdictText(turn, t)}]} />;

  const meaning = wrapText(
    sentences(t, t.review.evenGroups, turn.bestRefused && t.review.bestRefused(turn.best)),
    width,
  );
  const lines = height - meaning.length >= 5 ? meaning : [];
  const sides = turn.best === turn.guess ? (['played'] as const) : (['played', 'best'] as const);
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
            title={side === 'played' ? t.review.played(turn.guess) : t.review.best(bestText(turn))}
          />
        ))}
      </Box>
      {lines.length > 0 && <Lines lines={lines} dimColor />}
    </>
  );
}

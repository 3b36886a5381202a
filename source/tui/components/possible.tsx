import {Text} from 'ink';
import {memo, type ReactNode, useState} from 'react';
import {countCodes, type Rules} from '../../engine/rules.js';
import {dotField} from '../dot-field.js';
import {useProgress} from '../hooks/use-progress.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Size} from '../layout/rect.js';
import {Line, Lines} from './line.js';
import {useLayout, useRegion} from './region.js';

/** On a log scale, every good clue takes about as much off the bar. */
export function logShare(count: number, rules: Rules): number {
  return Math.log(count) / Math.log(Math.max(2, countCodes(rules)));
}

export function Gauge({share, width}: {share: number; width: number}): ReactNode {
  const {colors, glyphs} = useTheme();
  const filled = Math.max(1, Math.round(share * width));
  return (
    <>
      <Text color={colors.accent}>{glyphs.bar.repeat(filled)}</Text>
      <Text dimColor>{glyphs.track.repeat(width - filled)}</Text>
    </>
  );
}

/** How many numbers are possible: in words and as a bar unless a pane's title says so, and as dots if there is room. */
export function Possible({count, rules}: {count: number; rules: Rules}): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  const hasTitle = useLayout().panes.lower !== undefined;
  const fieldHeight = height - (hasTitle ? 1 : 3);
  return (
    <>
      {!hasTitle && <Line>{t.board.possible(count)}</Line>}
      {!hasTitle && (
        <Line>
          <Gauge share={logShare(count, rules)} width={width} />
        </Line>
      )}
      {fieldHeight >= 3 && (
        <Dots count={count} total={countCodes(rules)} width={width} height={fieldHeight} />
      )}
    </>
  );
}

/** They depend on the count alone, and so give nothing away. */
const Dots = memo(function Dots({
  count,
  total,
  width,
  height,
}: Size & {count: number; total: number}): ReactNode {
  const {colors, glyphs} = useTheme();
  const progress = useProgress(count, 400);
  const [counts, setCounts] = useState({from: count, to: count});
  if (counts.to !== count) setCounts({from: Math.max(counts.to, count), to: count});
  const shown = Math.round(counts.from * (count / counts.from) ** progress);
  return <Lines lines={dotField(shown, total, {width, height}, glyphs.hasBraille)} color={colors.accent} />;
});

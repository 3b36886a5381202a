import {Text} from 'ink';
import type {ReactNode} from 'react';
import {pegsOf, type Score} from '../../engine/score.js';
import {padEnd} from '../../text/columns.js';
import {useTheme} from '../hooks/use-theme.js';

/** A count of nought is dim, so that the eye finds what scored. */
export function ScoreText({score}: {score: Score}): ReactNode {
  const {colors, strong} = useTheme();
  return (['a', 'b'] as const).map((peg) => {
    const count = pegsOf(score)[peg];
    return (
      <Text key={peg} {...(count > 0 ? strong(colors[peg]) : {dimColor: true})}>
        {count + peg.toUpperCase()}
      </Text>
    );
  });
}

type PegsProps = Readonly<{score: Score; gap?: string; progress?: number; width?: number}>;

/** All the A's and then all the B's, so that nobody reads them as places. They come one by one with `progress`. */
export function Pegs({score, gap = '', progress = 1, width = 0}: PegsProps): ReactNode {
  const {colors, glyphs} = useTheme();
  const {a, b} = pegsOf(score);
  const shown = Math.floor(progress * (a + b));
  return (
    <>
      <Text color={colors.a}>{(glyphs.a + gap).repeat(Math.min(a, shown))}</Text>
      <Text color={colors.b}>{(glyphs.b + gap).repeat(Math.max(0, shown - a))}</Text>
      {padEnd('', width - shown * (1 + gap.length))}
    </>
  );
}

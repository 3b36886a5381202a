import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Game, outcome, revealedSecret} from '../../engine/game.js';
import {wrapText} from '../../text/columns.js';
import {describeEnding} from '../../text/describe.js';
import {type Colors, useTheme} from '../hooks/use-theme.js';
import {Line, Lines} from './parts.js';

export function colorOfEnding(game: Game, colors: Colors): string | undefined {
  const result = outcome(game);
  return result && {won: colors.good, lost: colors.bad, draw: colors.accent}[result];
}

/** It takes the place of the input box: the secret, large where there is room, and how the game went. */
export function Ending({game}: {game: Game}): ReactNode {
  const {t, colors, glyphs, compact, bodyWidth} = useTheme();
  const {headline, detail} = describeEnding(game, t);
  const secret = [...(revealedSecret(game) ?? '')];
  const color = colorOfEnding(game, colors);
  if (compact) {
    return (
      <>
        <Line color={color} bold>
          {secret.length > 0 && <Text inverse>{` ${secret.join(' ')} `}</Text>}
          {secret.length > 0 && '  '}
          {headline}
        </Line>
        <Lines lines={wrapText(detail, bodyWidth)} />
      </>
    );
  }
  const large = glyphs.large.map((row) =>
    secret.map((digit) => row.slice(4 * Number(digit)).slice(0, 4)).join(''),
  );
  return (
    <Box height={4} flexShrink={0} gap={secret.length > 0 ? 2 : 0}>
      <Box flexDirection="column" flexShrink={0}>
        <Lines lines={large} color={color} />
      </Box>
      <Box flexDirection="column">
        <Line color={color} bold>
          {headline}
        </Line>
        <Lines lines={wrapText(detail, bodyWidth - large[0].length - 2)} />
      </Box>
    </Box>
  );
}

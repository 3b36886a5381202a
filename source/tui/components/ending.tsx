import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Game, mainBoard, outcome, revealedSecret, winningBoard} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import type {State} from '../../state/state.js';
import {describeEnding} from '../../text/ending.js';
import {gameMessage} from '../game-message.js';
import {type Colors, useTheme} from '../hooks/use-theme.js';
import {Line, Lines} from './line.js';
import {Message} from './message.js';
import {useRegion} from './region.js';

export function colorOfEnding(game: Game, colors: Colors): string | undefined {
  // Between two people, someone in front of the screen has always won.
  if (winningBoard(game) && isBetweenPeople(mainBoard(game))) return colors.good;
  const result = outcome(game);
  return result && {won: colors.good, lost: colors.bad, draw: colors.accent}[result];
}

/** It takes the place of the input box: the secret, large where there is room, and how the game went. */
export function Ending({state}: {state: State}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {width, height} = useRegion();
  const {game} = state.match;
  const secret = [
    ...(revealedSecret(game, isBetweenPeople(mainBoard(game)) ? winningBoard(game) : undefined) ?? ''),
  ];
  const color = colorOfEnding(game, colors);
  const isLarge = secret.length > 0 && width >= 4 * secret.length + 38;
  const large = glyphs.large.map((row) =>
    secret.map((digit) => row.slice(4 * Number(digit)).slice(0, 4)).join(''),
  );
  const indent = isLarge ? large[0].length + 3 : 0;
  const top = height > 6 ? 1 : 0;
  return (
    <Box marginTop={top}>
      <Box flexDirection="column" width={indent} flexShrink={0}>
        {isLarge && <Lines lines={large} color={color} />}
      </Box>
      <Box flexDirection="column" width={width - indent}>
        <Line color={color} bold>
          {!isLarge && secret.length > 0 && <Text inverse>{` ${secret.join(' ')} `}</Text>}
          {!isLarge && secret.length > 0 && '  '}
          {describeEnding(game, t).headline}
        </Line>
        <Message
          paragraphs={gameMessage(state, t)}
          page={state.messagePage}
          size={{width: width - indent, height: height - top - 1}}
        />
      </Box>
    </Box>
  );
}

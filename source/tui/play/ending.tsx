import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {type Game, mainBoard, outcome, revealedSecret, winningBoard} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import {contextOf} from '../../state/context.js';
import type {State} from '../../state/state.js';
import {describeEnding} from '../../text/ending.js';
import {largeLines} from '../../text/glyphs.js';
import {Line, Lines} from '../components/line.js';
import {Message, pageOf} from '../components/message.js';
import {useLayout, useRegion} from '../components/region.js';
import {type Colors, useTheme} from '../hooks/use-theme.js';
import {heightOf} from '../layout/paginate.js';
import {gameMessage} from './message-text.js';

export function colorOfEnding(game: Game, colors: Colors): string | undefined {
  // Between two people, someone in front of the screen has always won.
  if (winningBoard(game) && isBetweenPeople(mainBoard(game))) return colors.good;
  const result = outcome(game);
  return result && {won: colors.good, lost: colors.bad, draw: colors.accent}[result];
}

/** It takes the place of the input box: the secret, large where there is room, and how the game went. */
export function Ending({state, wait}: {state: State; wait: string}): ReactNode {
  const {t, colors, strong, glyphs} = useTheme();
  const {width, height} = useRegion();
  const {game} = state.match;
  const secret = [
    ...(revealedSecret(game, isBetweenPeople(mainBoard(game)) ? winningBoard(game) : undefined) ?? ''),
  ];
  const color = colorOfEnding(game, colors);
  const isLarge = secret.length > 0 && width >= 4 * secret.length + 38;
  const large = largeLines(secret.join(''), glyphs);
  const indent = isLarge ? large[0].length + 3 : 0;
  const top = height > 9 ? 1 : 0;
  // The lesson is shown here if it has no pane of its own.
  const hasLesson = !useLayout().regions.lesson && height >= 7;
  const paragraphs = wait ? [{text: wait}] : gameMessage(state, t, {hasLesson});
  // Another question takes its place.
  const question = contextOf(state) === 'over' ? t.playAgain : '';
  const room = Math.min(height - top - (question ? 2 : 1), heightOf(paragraphs, width - indent));
  return (
    <Box marginTop={top}>
      <Box flexDirection="column" width={indent} flexShrink={0}>
        {isLarge && <Lines lines={large} color={color} />}
      </Box>
      <Box flexDirection="column" width={width - indent}>
        <Line {...strong(color)}>
          {!isLarge && secret.length > 0 && <Text inverse>{` ${secret.join(' ')} `}</Text>}
          {!isLarge && secret.length > 0 && '  '}
          {describeEnding(game, t).headline}
        </Line>
        <Message
          paragraphs={paragraphs}
          page={pageOf(state)}
          size={{width: width - indent, height: Math.max(1, room)}}
        />
        {question && <Line bold>{question}</Line>}
      </Box>
    </Box>
  );
}

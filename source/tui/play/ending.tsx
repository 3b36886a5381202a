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
import {briefLesson} from './lesson.js';
import {gameMessage} from './message-text.js';

export function colorOfEnding(game: Game, colors: Colors): string | undefined {
  // In versus the winner is one of the two players, so no ending is shown as a loss.
  if (winningBoard(game) && isBetweenPeople(mainBoard(game))) return colors.good;
  const result = outcome(game);
  return result && {won: colors.good, lost: colors.bad, draw: colors.accent}[result];
}

/** It takes the place of the input box, in three groups: the result, beside a large secret; the lesson; and the question. */
export function Ending({state, wait}: {state: State; wait: string}): ReactNode {
  const {t, colors, strong, glyphs} = useTheme();
  const {width, height} = useRegion();
  const {panes, regions} = useLayout();
  const {game} = state.match;
  const secret = [
    ...(revealedSecret(game, isBetweenPeople(mainBoard(game)) ? winningBoard(game) : undefined) ?? ''),
  ];
  const color = colorOfEnding(game, colors);
  // Large digits would touch the title of a desk.
  const isLarge = !panes.desk && secret.length > 0 && width >= 4 * secret.length + 38;
  const large = largeLines(secret.join(''), glyphs);
  const indent = isLarge ? large[0].length + 3 : 0;

  const isAsking = contextOf(state) === 'over';
  const result = gameMessage(state, t, {hasProgress: regions.progress !== undefined});
  const lesson = wait ? [{text: wait}] : regions.lesson || !isAsking ? [] : briefLesson(state, t);
  // The headline and the question have a line each, and the result comes before the lesson.
  const resultHeight = Math.max(1, Math.min(height - 2, heightOf(result, width - indent)));
  const spare = height - 1 - Math.max(1 + resultHeight, isLarge ? large.length : 0);
  const hasLesson = lesson.length > 0 && spare >= 2;
  const lessonHeight = Math.min(spare, heightOf(lesson, width));
  const air = (hasLesson ? spare - lessonHeight >= 2 : height - 2 > resultHeight) ? 1 : 0;
  const question = isAsking && (
    <Box marginTop={air}>
      <Line bold>{t.playAgain}</Line>
    </Box>
  );
  return (
    <>
      <Box flexShrink={0}>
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
            paragraphs={result}
            page={pageOf(state)}
            size={{width: width - indent, height: resultHeight}}
          />
          {!hasLesson && question}
        </Box>
      </Box>
      {hasLesson && (
        <Box flexDirection="column" marginTop={air}>
          <Message paragraphs={lesson} page={pageOf(state)} size={{width, height: lessonHeight}} />
          {question}
        </Box>
      )}
    </>
  );
}

import type {ReactNode} from 'react';
import {mainBoard, positionOf} from '../../engine/game.js';
import {reviewOf} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {givenLines, reasoningLines} from '../../text/puzzle.js';
import {Pages, paragraph} from '../components/pages.js';
import {useTheme} from '../hooks/use-theme.js';

/** A puzzle worked through. Its rows head every page that has room for them. */
export function ReasoningScreen({state, page}: {state: State; page: number}): ReactNode {
  const {t} = useTheme();
  const {game} = state.match;
  const walkthrough = reviewOf(state, mainBoard(game))?.walkthrough;
  const lines = walkthrough ? reasoningLines(walkthrough, positionOf(game), t) : [t.thinking];
  return (
    <Pages
      title={t.puzzle.reasoning}
      page={page}
      heading={givenLines(game, t)}
      sections={(width) => [
        lines.flatMap((line, index) => paragraph(line, width, {bold: index === lines.length - 1})),
      ]}
    />
  );
}

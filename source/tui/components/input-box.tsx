import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {contextOf, holdsPlainText, inputIsMasked, inputIsOpen, phaseOf} from '../../state/context.js';
import {offeredGuess} from '../../state/hint-in-hand.js';
import {unfinishedCode} from '../../state/other-games.js';
import type {State} from '../../state/state.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {TextBox} from '../input/text-box.js';
import {inside} from '../layout/rect.js';
import {Clickable} from './clickable.js';
import {Frame} from './pane.js';
import {Placed, useRegion} from './region.js';

/** Framed and titled if its region is tall enough; otherwise one row, with the title at its end. */
export function InputBox({state, title}: {state: State; title: string}): ReactNode {
  const {colors, glyphs} = useTheme();
  const {dispatch, run, box} = useControls();
  const {width, height} = useRegion();
  const isOpen = inputIsOpen(state);
  const color = isOpen ? colors.accent : undefined;
  const frame = {x: 0, y: 0, width, height};
  const isFramed = height > 2;
  const inner = isFramed ? inside(frame) : {...frame, height: 1};
  const ghost = state.ui.box.text === '' ? offeredEntry(state) : undefined;
  const hasAside = !isFramed && stringWidth(state.ui.box.text + title) + 4 + (ghost?.length ?? 0) <= width;
  return (
    <>
      {isFramed && <Frame at={frame} title={title} color={color} />}
      <Placed at={inner}>
        <Clickable flexDirection="row" onClick={({x}) => dispatch({type: 'edit', edit: {offset: x - 2}})}>
          <Text color={color} dimColor={!isOpen}>{`${glyphs.prompt} `}</Text>
          <TextBox
            ref={box}
            text={state.ui.box.text}
            caret={state.ui.box.caret}
            width={inner.width - 2}
            focus={isOpen}
            isPlainText={holdsPlainText(state)}
            mask={inputIsMasked(state) ? '*' : undefined}
            onChange={(text) => dispatch({type: 'edited', text})}
            onSubmit={() => run('submit')}
          />
          <Box flexGrow={1}>
            <Text color={colors.accent}>{ghost}</Text>
          </Box>
          {hasAside && <Text dimColor>{title}</Text>}
        </Clickable>
      </Placed>
    </>
  );
}

/** What Enter takes from an empty box. */
function offeredEntry(state: State): string | undefined {
  const context = contextOf(state);
  if (context === 'enterCode') return unfinishedCode(state);
  return context === 'newChallenge' || phaseOf(state) === 'scoring' ? undefined : offeredGuess(state);
}

import {Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import {mainBoard} from '../../engine/game.js';
import type {Messages} from '../../i18n/index.js';
import {contextOf, phaseOf} from '../../state/selectors.js';
import type {Action, State} from '../../state/state.js';
import {command} from '../../state/state.js';
import {useTheme} from '../hooks/use-theme.js';
import {boxIsOpen} from '../input/routing.js';
import {Line} from './parts.js';

export type InputProps = Readonly<{state: State; dispatch(action: Action): void}>;

export function InputLine({state, dispatch}: InputProps): ReactNode {
  const {colors, glyphs} = useTheme();
  const {text, revision} = state.box;
  const isOpen = boxIsOpen(state);
  return (
    <Line>
      <Text color={isOpen ? colors.accent : undefined} dimColor={!isOpen}>{`${glyphs.prompt} `}</Text>
      {/* It keeps its caret to itself, so it has to start anew when the reducer writes its text. */}
      <TextInput
        key={revision}
        value={text}
        focus={isOpen}
        mask={phaseOf(state) === 'hiding' ? '*' : undefined}
        onChange={(changed) => dispatch({type: 'typed', text: changed})}
        onSubmit={(entry) => dispatch(command('submit', entry))}
      />
      {text === '' && <Text color={colors.accent}>{state.suggestion}</Text>}
    </Line>
  );
}

export function boxTitle(state: State, t: Messages): string {
  const phase = phaseOf(state);
  if (phase === 'hiding' || contextOf(state) === 'telling') return t.box.secret;
  if (phase === 'guessing') return t.box.guess;
  const {clues, waiting} = mainBoard(state.match.game);
  if (state.selectedRow) return t.box.fix(state.selectedRow, clues[state.selectedRow - 1].guess);
  return waiting ? t.box.score(waiting) : t.columns.score;
}

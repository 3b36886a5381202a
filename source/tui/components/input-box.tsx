import {Text} from 'ink';
import type {ReactNode, Ref} from 'react';
import {mainBoard} from '../../engine/game.js';
import type {Messages} from '../../i18n/index.js';
import {contextOf, inputIsOpen, phaseOf} from '../../state/selectors.js';
import type {Action, State} from '../../state/state.js';
import {command} from '../../state/state.js';
import {useTheme} from '../hooks/use-theme.js';
import {TextBox, type TextBoxHandle} from '../input/text-box.js';
import {Line} from './parts.js';

export type InputProps = Readonly<{state: State; dispatch(action: Action): void; box?: Ref<TextBoxHandle>}>;

export function InputLine({state, dispatch, box}: InputProps): ReactNode {
  const {colors, glyphs} = useTheme();
  const text = state.input;
  const isOpen = inputIsOpen(state);
  return (
    <Line>
      <Text color={isOpen ? colors.accent : undefined} dimColor={!isOpen}>{`${glyphs.prompt} `}</Text>
      <TextBox
        ref={box}
        value={text}
        focus={isOpen}
        mask={phaseOf(state) === 'hiding' ? '*' : undefined}
        onChange={(changed) => dispatch({type: 'input', text: changed})}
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

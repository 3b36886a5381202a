import {Text} from 'ink';
import TextInput from 'ink-text-input';
import type {ReactNode} from 'react';
import type {Messages} from '../messages/index.js';
import {boxIsOpen, command} from '../state/keys.js';
import {type Action, contextOf, phaseOf, type State} from '../state/state.js';
import {Line} from './parts.js';
import {useView} from './view.js';

export type InputProps = Readonly<{state: State; dispatch(action: Action): void}>;

export function InputLine({state, dispatch}: InputProps): ReactNode {
  const {colors, glyphs} = useView();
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
  const {clues, waiting} = state.match.game.boards[0];
  if (state.chosenRow) return t.box.fix(state.chosenRow, clues[state.chosenRow - 1].guess);
  return waiting ? t.box.score(waiting) : t.columns.score;
}

import {Text} from 'ink';
import type {ReactNode} from 'react';
import {score} from '../../engine/score.js';
import {padEnd} from '../../text/columns.js';
import type {Theme} from '../hooks/use-theme.js';
import {Line, ScoreText} from './parts.js';

/** Three rows that show how one guess is scored. */
export function exampleRows({t, colors}: Theme): ReactNode[] {
  const label = (text: string): ReactNode => <Text dimColor>{padEnd(text, 8)}</Text>;
  const marked = (a: string, between: string, b: string): ReactNode => (
    <>
      <Text color={colors.a} bold>
        {a}
      </Text>
      {between}
      <Text color={colors.b} bold>
        {b}
      </Text>
    </>
  );
  return [
    <Line key="secret">
      {label(t.help.secret)}
      {marked('1', ' 2 ', '3')} 4
    </Line>,
    <Line key="guess">
      {label(t.columns.guess)}
      {marked('1', ' 5 6 ', '3')}
      {'   '}
      <ScoreText score={score('1234', '1563')} pegs />
    </Line>,
    <Line key="marks">
      {label('')}
      {marked('A', '     ', 'B')}
    </Line>,
  ];
}

import {Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/lists.js';
import type {Context} from '../../state/commands.js';
import {contextBelow} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {padEnd} from '../../text/columns.js';
import {exampleRows} from '../components/example.js';
import {keyCommands, keyLabel} from '../components/key-bar.js';
import {Pages, paragraph} from '../components/pages.js';
import {Line} from '../components/parts.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';

/** The game by an example, and the keys of the screen that help was called from. */
export function HelpScreen({state, page}: {state: State; page: number}): ReactNode {
  const view = useTheme();
  const {t, compact} = view;
  const gap = compact ? [] : [<Line key="gap" />];
  const lesson = [
    ...paragraph(t.help.goal, view),
    ...gap,
    ...exampleRows(view),
    ...gap,
    ...paragraph(t.help.example, view),
    ...paragraph(t.help.win(state.match.game.rules), view),
  ];
  const keys = keyRows(contextBelow(state), view);
  const review =
    contextBelow(state) === 'review'
      ? [[...paragraph(t.review.key, view), ...paragraph(t.review.evenGroups, view)]]
      : [];
  const sections = [...review, lesson, keys];
  return (
    <Pages
      title={t.help.title}
      page={page}
      sections={compact ? sections : [sections.flatMap((rows) => [...rows, ...gap])]}
    />
  );
}

function keyRows(context: Context, {t, colors, glyphs, compact}: Theme): ReactNode[] {
  const cells = keyCommands(context).map((command) => (
    <Text key={command.name}>
      <Text bold color={colors.accent}>
        {padEnd(keyLabel(command, glyphs), 7)}
      </Text>
      {padEnd(t.commands[command.name][1], 30)}
    </Text>
  ));
  const height = compact ? cells.length : Math.ceil(cells.length / 2);
  return range(0, height - 1).map((row) => <Line key={row}>{[cells[row], cells[row + height]]}</Line>);
}

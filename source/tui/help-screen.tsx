import {Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../engine/rules.js';
import {padEnd} from '../messages/layout.js';
import {contextOf, type State} from '../state/state.js';
import {goBack} from '../state/update.js';
import {exampleRows} from './example.js';
import {keyCommands, keyLabel} from './key-bar.js';
import {Pages, paragraph} from './pages.js';
import {Line} from './parts.js';
import {useView, type View} from './view.js';

/** The game by an example, and the keys of the screen that help was called from. */
export function HelpScreen({state, page}: {state: State; page: number}): ReactNode {
  const view = useView();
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
  const keys = keyRows(goBack(state), view);
  const review =
    contextOf(goBack(state)) === 'review'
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

function keyRows(state: State, {t, colors, glyphs, compact}: View): ReactNode[] {
  const cells = keyCommands(contextOf(state)).map((command) => (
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

import {Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import type {Context} from '../../state/commands.js';
import {contextBelow, keyCommands} from '../../state/context.js';
import {shownReview} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {tipParagraphs} from '../../text/coaching.js';
import {padEnd} from '../../text/columns.js';
import {figuresText} from '../../text/review.js';
import {exampleRows} from '../components/example.js';
import {keyLabel, labelsOf} from '../components/key-bar.js';
import {Line} from '../components/line.js';
import {Pages, paragraph} from '../components/pages.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';

const keyColumn = {key: 7, text: 30};

/** The game by an example, and the keys of the screen that help was called from. */
export function HelpScreen({state, page}: {state: State; page: number}): ReactNode {
  const theme = useTheme();
  const {t} = theme;
  const context = contextBelow(state);
  const review = shownReview(state);
  const sections = (width: number): ReactNode[][] => [
    ...(context === 'review'
      ? [
          [
            ...paragraph(review ? figuresText(review, t) : '', width),
            ...paragraph(t.review.evenGroups, width),
          ],
        ]
      : []),
    [...paragraph(t.help.goal, width, {bold: true}), ...exampleRows(theme)],
    [...paragraph(t.help.example, width), ...paragraph(t.help.win(state.match.game.rules), width)],
    keyRows(state, context, width, theme),
    [
      ...paragraph(t.coach.title, width, {dimColor: true}),
      ...tipParagraphs(t)
        .flat()
        .flatMap(({text, tone}) => paragraph(text, width, {bold: tone === 'strong'})),
    ],
  ];
  return <Pages title={t.help.title} page={page} sections={sections} />;
}

function keyRows(state: State, context: Context, width: number, theme: Theme): ReactNode[] {
  const cells = keyCommands(state, context).map((command) => (
    <Text key={command.name}>
      <Text {...theme.strong(theme.colors.accent)}>{padEnd(keyLabel(command, theme), keyColumn.key)}</Text>
      {padEnd(labelsOf(command.name, context, theme.t)[1], keyColumn.text)}
    </Text>
  ));
  const height = width < 2 * (keyColumn.key + keyColumn.text) ? cells.length : Math.ceil(cells.length / 2);
  return range(0, height - 1).map((row) => <Line key={row}>{[cells[row], cells[row + height]]}</Line>);
}

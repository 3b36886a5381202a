import {Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import type {Context} from '../../state/commands.js';
import {contextBelow, keyCommands} from '../../state/context.js';
import type {State} from '../../state/state.js';
import {buildStepText} from '../../text/build.js';
import {padEnd, wrapText} from '../../text/columns.js';
import {sentences} from '../../text/format.js';
import {example, ruleLines} from '../../text/method.js';
import {exampleRows, largeExampleRows} from '../components/example.js';
import {keyLabel, labelsOf} from '../components/key-bar.js';
import {Line} from '../components/line.js';
import {Pages, paragraph} from '../components/pages.js';
import {type TileKind, Tiles} from '../components/tile.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';
import {boardShape, type Needs} from '../layout/board.js';
import type {Size} from '../layout/rect.js';
import {BoardRow} from '../play/board-row.js';
import {draftRows} from '../play/draft-rows.js';

const keyColumn = {key: 7, text: 30};

/** The scoring by an example, the keys of the screen that help was called from, the method, and the marks. */
export function HelpScreen({state, page}: {state: State; page: number}): ReactNode {
  const theme = useTheme();
  const {t, colors, strong} = theme;
  const heading = (text: string, width: number): ReactNode[] => paragraph(text, width, strong(colors.accent));

  const sections = ({width, height}: Size): ReactNode[][] => [
    [
      ...heading(t.help.goal, width),
      ...(height >= 20 && !state.settings.ascii ? largeExampleRows : exampleRows)(theme),
      ...paragraph(sentences(t, t.help.example, t.help.win(state.match.game.rules)), width),
    ],
    keyRows(state, contextBelow(state), width, theme),
    [
      ...heading(t.method.title, width),
      ...ruleLines(t).flatMap((rule) => hanging(rule.slice(0, 3), rule.slice(3), width)),
      ...paragraph(t.method.tryIt, width, {dimColor: true}),
    ],
    [...heading(t.method.example, width), ...methodRows(width, theme)],
    [...heading(t.help.marksTitle, width), ...markRows(width, theme)],
  ];
  return <Pages title={t.help.title} page={page} sections={sections} />;
}

/** A sentence whose later lines stay clear of its label. */
function hanging(label: string, text: string, width: number, labelColor?: string): ReactNode[] {
  return wrapText(text, width - label.length).map((line, index) => (
    <Line key={line}>
      <Text color={labelColor}>{index === 0 ? label : ' '.repeat(label.length)}</Text>
      {line}
    </Line>
  ));
}

/** The example as the board shows it in the middle of its build, and then every step. */
function methodRows(width: number, {t, colors}: Theme): ReactNode[] {
  const [{rules}, build] = [example, example.build()];
  const rows = draftRows(build[1].draft, example, {cited: []});
  const needs: Needs = {
    rules,
    rows: rows.length,
    rowsUsed: rows.length,
    isOver: false,
    beside: 'tally',
    allowsLarge: false,
  };
  const shape = boardShape({width, height: rows.length}, needs);
  return [
    ...rows.map((row) => <BoardRow key={row.number} shape={shape} isShort={false} {...row} />),
    ...build.flatMap((step) => hanging(`${step.draft}  `, buildStepText(step, t), width, colors.accent)),
  ];
}

const sampleWidth = 9;

function markRows(width: number, {t, colors, glyphs}: Theme): ReactNode[] {
  const {marks} = t.help;
  const {a, b, cited, cross} = glyphs;
  const tile = (kind: TileKind, isLit?: boolean): ReactNode => (
    <>
      <Tiles tiles={[{digit: '7', kind, isLit}]} size={{width: 3, height: 1, gap: 1, rowGap: 0}} />
      {padEnd('', sampleWidth - 4)}
    </>
  );
  const sign = (text: string, color?: string): ReactNode => (
    <Text color={color}>{padEnd(` ${text}`, sampleWidth)}</Text>
  );
  const rows: [ReactNode, string][] = [
    [sign(`${a} ${b}`), marks.pegs],
    [tile('out'), marks.out],
    [tile('not-here'), marks.notHere],
    [tile('in'), marks.in],
    [tile('pinned'), marks.pinned],
    [tile('hinted'), marks.hinted(cited)],
    [tile('played', true), marks.lit],
    [tile('refused'), marks.refused],
    [tile('kept'), marks.kept],
    [tile('moved'), marks.moved],
    [tile('offered'), marks.offered],
    [sign('+1B -1B'), marks.tally],
    [sign(`(${a})(${cross})`, colors.accent), marks.pencil],
    [sign(t.coach.marks.test), marks.test],
  ];
  return rows.flatMap(([sample, text]) =>
    wrapText(text, width - sampleWidth).map((line, index) => (
      <Line key={line}>
        {index === 0 ? sample : padEnd('', sampleWidth)}
        {line}
      </Line>
    )),
  );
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

import {Text} from 'ink';
import type {ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {contextBelow, keyCommands} from '../../state/context.js';
import type {State} from '../../state/state.js';
import {buildStepText} from '../../text/build.js';
import {padEnd, wrapText} from '../../text/columns.js';
import {example} from '../../text/method.js';
import {exampleRows} from '../components/example.js';
import {keyLabel, labelsOf} from '../components/key-bar.js';
import {Line} from '../components/line.js';
import {Pages, paragraph, type Section, withAir} from '../components/pages.js';
import {type TileKind, Tiles} from '../components/tile.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';
import {boardShape, type Needs} from '../layout/board.js';
import type {Size} from '../layout/rect.js';
import {BoardRow} from '../play/board-row.js';
import {draftRows} from '../play/draft-rows.js';

const keyColumn = {key: 8, text: 30};

/** One idea to a page: the scoring, the keys of the screen that help was called from, the box, the two skills, and the marks. */
export function HelpScreen({state, page}: {state: State; page: number}): ReactNode {
  const theme = useTheme();
  const {t, colors, strong, glyphs} = theme;
  const context = contextBelow(state);
  const keys = keyCommands(state, context).map((command) => [
    keyLabel(command, theme),
    labelsOf(command.name, context, t)[1],
  ]);
  const {boxKeys} = t.help;

  function sections({width, height}: Size): Section[] {
    const text = (sentence: string): ReactNode[] => paragraph(sentence, width);
    const section = (name: string, ...parts: ReactNode[][]): Section => ({
      name,
      rows: withAir(height, paragraph(name, width, strong(colors.accent)), ...parts),
    });
    const scoring = exampleRows(theme, height >= 15 && theme.allowsLarge);
    const rules = t.method.rules.map((rule, index) => hanging(`${index + 1}. `, 3, rule, width));
    const editing = [
      [glyphs.leftRight, boxKeys.move],
      ['_', boxKeys.gap],
      ['bksp', boxKeys.takeBack],
      ['ctrl+u', boxKeys.clear],
    ];
    return [
      section(
        t.help.scoresTitle,
        text(t.help.goal),
        scoring,
        text(t.help.example),
        text(t.help.win(state.match.game.rules)),
      ),
      section(t.help.keysTitle, ...keyRows(keys, width, theme)),
      section(t.help.boxTitle, text(t.help.box), ...keyRows(editing, 0, theme)),
      section(t.method.title, ...rules, paragraph(t.method.tryIt, width, {dimColor: true})),
      section(t.method.example, ...methodRows(width, theme)),
      section(t.method.tellApartTitle, ...t.method.tellApart.map(text)),
      section(t.help.marksTitle, markRows(width, theme)),
    ];
  }
  return <Pages title={t.help.title} page={page} sections={sections} />;
}

/** A sentence whose later lines stay clear of its label, which is `indent` cells wide. */
function hanging(label: ReactNode, indent: number, text: string, width: number): ReactNode[] {
  return wrapText(text, width - indent).map((line, index) => (
    <Line key={line}>
      {index === 0 ? label : ' '.repeat(indent)}
      {line}
    </Line>
  ));
}

/** The example as the board shows it in the middle of its build, and then every step. */
function methodRows(width: number, {t}: Theme): ReactNode[][] {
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
    rows.map((row) => <BoardRow key={row.number} shape={shape} isShort={false} {...row} />),
    build.flatMap((step) => hanging(`${step.draft}  `, 6, buildStepText(step, t), width)),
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
  return rows.flatMap(([sample, text]) => hanging(sample, sampleWidth, text, width));
}

/** Each key with what it does, in two columns if they fit the width. */
function keyRows(keys: string[][], width: number, {colors, strong}: Theme): ReactNode[][] {
  const cells = keys.map(([key, label]) => (
    <Text key={key + label}>
      <Text {...strong(colors.accent)}>{padEnd(key, keyColumn.key)}</Text>
      {padEnd(label, keyColumn.text)}
    </Text>
  ));
  const height = width < 2 * (keyColumn.key + keyColumn.text) ? cells.length : Math.ceil(cells.length / 2);
  return range(0, height - 1).map((row) => [<Line key={row}>{[cells[row], cells[row + height]]}</Line>]);
}

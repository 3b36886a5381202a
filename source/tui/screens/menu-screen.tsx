import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {findRulesProblem} from '../../engine/rules.js';
import type {Messages} from '../../i18n/en/index.js';
import {catalogues} from '../../i18n/index.js';
import type {Setup} from '../../match/match.js';
import {languages} from '../../match/settings.js';
import type {ScreenNamed} from '../../state/context.js';
import {chosenEntry, type Menu, type MenuRow, menuRows} from '../../state/menu.js';
import type {State} from '../../state/state.js';
import {padEnd} from '../../text/columns.js';
import {dailyStatus} from '../../text/daily.js';
import type {Paragraph} from '../../text/format.js';
import {dotted} from '../../text/glyphs.js';
import {Clickable} from '../components/clickable.js';
import {Line} from '../components/line.js';
import {Message} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region, useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {firstShown, type Point} from '../layout/rect.js';
import {problemMessage} from '../play/message-text.js';

/** A mode's name and level, before its explanation. */
const nameWidth = 18;
const columnShares = [0.39, 0.29, 0.32];
/** From this width on, each mode has its explanation beside it, and the settings stand beside the rules. */
const roomyWidth = 76;

type MenuProps = Readonly<{state: State; menu: ScreenNamed<'menu'>}>;

export function MenuScreen(props: MenuProps): ReactNode {
  const {t, glyphs} = useTheme();
  const {menu, state} = props;
  const rows = menuRows(menu, state.settings);
  const place = `${t.menu.sections[rows[menu.row].section]} ${menu.row + 1}/${rows.length}`;
  return (
    <>
      <Pane name="main" title={dotted(['1A2B', t.menu.title], glyphs)} asides={[place]} />
      <Region name="body">
        <Rows {...props} />
      </Region>
    </>
  );
}

/** Every row at once if there is room; otherwise one list that scrolls. */
function Rows({state, menu}: MenuProps): ReactNode {
  const {t} = useTheme();
  const {width, height} = useRegion();
  const rows = menuRows(menu, state.settings);
  const draw = (some: MenuRow[]): ReactNode[] => {
    const labelWidth = Math.max(...some.map((row) => stringWidth(labelOf(row, t)))) + 1;
    return some.map((row) => {
      const index = rows.indexOf(row);
      return (
        <Row
          key={index}
          row={row}
          index={index}
          menu={menu}
          labelWidth={labelWidth}
          about={aboutEntry(row, state, t)}
        />
      );
    });
  };
  const [play, rules, settings] = (['play', 'rules', 'settings'] as const).map((name) =>
    rows.filter(({section}) => section === name),
  );
  const half = Math.ceil(rules.length / 2);
  const columns = [rules.slice(0, half), rules.slice(half), settings];
  const titles = [t.menu.sections.rules, '', t.menu.sections.settings];

  const whole = play.length + 2 + Math.max(half, settings.length);
  const isWhole = width >= roomyWidth && height >= whole + 2;
  const aboutHeight = isWhole ? Math.min(2, height - whole - 1) : 3;
  const room = isWhole ? whole : height - aboutHeight - 1;
  const first = firstShown(rows.length, room, menu.row + 2) - 1;
  const problem = problemMessage(state);
  return (
    <>
      <Box flexDirection="column" height={room} marginBottom={1} flexShrink={0}>
        {isWhole ? draw(play) : draw(rows).slice(first, first + room)}
        {isWhole && (
          <Box marginTop={1}>
            {columns.map((column, index) => (
              <Box key={index} flexDirection="column" width={Math.floor(width * columnShares[index])}>
                <Line dimColor>{`  ${titles[index]}`}</Line>
                {draw(column)}
              </Box>
            ))}
          </Box>
        )}
      </Box>
      <Message
        paragraphs={
          problem.length > 0
            ? problem
            : [
                {text: width < roomyWidth ? aboutEntry(rows[menu.row], state, t) : ''},
                aboutOption(rows[menu.row], menu.setup, t),
              ]
        }
        size={{width, height: aboutHeight}}
      />
    </>
  );
}

/** A mode's level has none: it stands beside the mode's name. */
function labelOf({option}: MenuRow, t: Messages): string {
  return option && option.name !== 'level' && option.name !== 'difficulty'
    ? t.menu.options[option.name][0]
    : '';
}

function aboutEntry({entry}: MenuRow, {daily}: State, t: Messages): string {
  return entry === 'daily' ? dailyStatus(daily, t) : entry ? t.menu.aboutMode[entry] : '';
}

function aboutOption({entry, option}: MenuRow, setup: Setup, t: Messages): Paragraph {
  if (entry !== 'daily' && entry !== 'enterCode' && entry !== 'stats' && findRulesProblem(setup.rules))
    return {text: t.usageError.rules['too-few-digits'](setup.rules), tone: 'alarm'};
  if (option?.name === 'difficulty') return {text: t.menu.aboutDifficulty[setup.difficulty ?? 'easy']};
  if (option?.name === 'level') return {text: t.menu.aboutLevel[setup.level]};
  return {text: option ? t.menu.options[option.name][1] : ''};
}

type RowProps = Readonly<{row: MenuRow; index: number; menu: Menu; labelWidth: number; about: string}>;

function Row({row, index, menu, labelWidth, about}: RowProps): ReactNode {
  const {entry, option} = row;
  const {t, colors, strong, glyphs} = useTheme();
  const {dispatch, run} = useControls();
  const {width} = useRegion();
  const names: Record<string, string> = {
    ...t.modes,
    ...t.menu.challenges,
    stats: t.stats.title,
    ...t.levels,
    ...t.menu.presets,
    ...Object.fromEntries(languages.map((language) => [language, catalogues[language].name])),
    true: t.menu.on,
    false: t.menu.off,
  };
  const isActive = index === menu.row;
  const marker = isActive ? glyphs.pointer : entry === chosenEntry(menu) ? glyphs.a : ' ';
  const name = entry ? `${names[entry]} ` : padEnd(labelOf(row, t), labelWidth);
  const chosen = option && (option.chosen < 0 ? t.menu.custom : `${option.values[option.chosen]}`);
  const value = chosen ? `${glyphs.promptBack}${names[chosen] ?? chosen}${glyphs.prompt}` : '';

  function click({x}: Point): void {
    const intoValue = x - 2 - stringWidth(name);
    dispatch({type: 'select', row: index});
    if (intoValue >= 0 && intoValue < stringWidth(value))
      run('change', {key: intoValue === 0 ? 'left' : 'right'});
    else if (entry) run('start');
  }

  return (
    <Clickable onClick={click}>
      <Line>
        <Text
          {...(isActive ? strong(colors.accent) : {bold: entry !== undefined})}
        >{`${marker} ${name}`}</Text>
        <Text color={colors.accent} inverse={isActive}>
          {value}
        </Text>
        {entry && width >= roomyWidth && (
          <Text dimColor={!isActive}>{padEnd('', nameWidth - stringWidth(name + value)) + about}</Text>
        )}
      </Line>
    </Clickable>
  );
}

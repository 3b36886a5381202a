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

const labelWidth = 17;
/** From this width on, each mode has its explanation beside it, and the settings stand beside the rules. */
const roomyWidth = 72;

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
  const drawn = rows.map((row, index) => <Row key={index} row={row} index={index} menu={menu} />);
  const section = (name: MenuRow['section']): ReactNode[] =>
    drawn.filter((_, index) => rows[index].section === name);
  const whole = section('play').length + 2 + section('rules').length;
  const isWhole = width >= roomyWidth && height >= whole + 2;
  const aboutHeight = isWhole ? Math.min(2, height - whole - 1) : 3;
  const room = isWhole ? whole : height - aboutHeight - 1;
  const first = firstShown(rows.length, room, menu.row + 2) - 1;
  return (
    <>
      <Box flexDirection="column" height={room} marginBottom={1} flexShrink={0}>
        {isWhole ? section('play') : drawn.slice(first, first + room)}
        {isWhole && (
          <Box marginTop={1}>
            {(['rules', 'settings'] as const).map((name) => (
              <Box key={name} flexDirection="column" width={width >> 1}>
                <Line dimColor>{`  ${t.menu.sections[name]}`}</Line>
                {section(name)}
              </Box>
            ))}
          </Box>
        )}
      </Box>
      <Message
        paragraphs={about(rows[menu.row], menu.setup, width >= roomyWidth, t)}
        size={{width, height: aboutHeight}}
      />
    </>
  );
}

function about({entry, option}: MenuRow, setup: Setup, isBesideMode: boolean, t: Messages): Paragraph[] {
  if (entry !== 'daily' && entry !== 'enterCode' && findRulesProblem(setup.rules)) {
    return [{text: t.usageError.rules['too-few-digits'](setup.rules), tone: 'alarm'}];
  }
  const paragraphs = entry && !isBesideMode ? [{text: t.menu.aboutMode[entry]}] : [];
  if (!option) return paragraphs;
  const text = option.name === 'level' ? t.menu.aboutLevel[setup.level] : t.menu.options[option.name][1];
  return [...paragraphs, {text}];
}

type RowProps = Readonly<{row: MenuRow; index: number; menu: Menu}>;

function Row({row: {entry, option}, index, menu}: RowProps): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {dispatch, run} = useControls();
  const {width} = useRegion();
  const names: Record<string, string> = {
    ...t.modes,
    ...t.menu.challenges,
    ...t.levels,
    ...t.menu.presets,
    ...Object.fromEntries(languages.map((language) => [language, catalogues[language].name])),
    true: t.menu.on,
    false: t.menu.off,
  };
  const isActive = index === menu.row;
  const marker = isActive ? glyphs.pointer : entry === chosenEntry(menu) ? glyphs.a : ' ';
  const label = option && option.name !== 'level' ? t.menu.options[option.name][0] : '';
  const name = entry ? `${names[entry]} ` : padEnd(label, labelWidth);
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
          bold={isActive || entry !== undefined}
          color={isActive ? colors.accent : undefined}
        >{`${marker} ${name}`}</Text>
        <Text color={colors.accent} inverse={isActive}>
          {value}
        </Text>
        {entry && width >= roomyWidth && (
          <Text dimColor={!isActive}>
            {padEnd('', labelWidth + 1 - stringWidth(name + value)) + t.menu.aboutMode[entry]}
          </Text>
        )}
      </Line>
    </Clickable>
  );
}

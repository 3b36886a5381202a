import {Box, Text} from 'ink';
import {Fragment, type ReactNode} from 'react';
import stringWidth from 'string-width';
import {findRulesProblem} from '../../engine/rules.js';
import type {Messages} from '../../i18n/index.js';
import type {Setup} from '../../match/match.js';
import {type Option, optionsOf} from '../../state/menu-options.js';
import type {ScreenNamed} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {padEnd, wrapText} from '../../text/columns.js';
import {Panel} from '../components/panel.js';
import {Line, Lines} from '../components/parts.js';
import {useTheme} from '../hooks/use-theme.js';
import {firstShown} from '../layout.js';

const labelWidth = 15;

/** Each language goes by its own name, so that it can be found from any other. */
const languageNames = {en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文'};

export function MenuScreen({state, menu}: {state: State; menu: ScreenNamed<'menu'>}): ReactNode {
  const {t, colors, compact, bodyWidth, bodyHeight} = useTheme();
  const options = optionsOf(menu.setup, state.settings);
  const room = bodyHeight - (compact ? 4 : 5);
  const first = firstShown(options.length, room, menu.row + 2) - 1;
  const isFaulty = menu.setup.origin !== 'daily' && findRulesProblem(menu.setup.rules) !== undefined;
  const about = isFaulty
    ? t.usageError.rules['too-few-digits'](menu.setup.rules)
    : aboutOption(options[menu.row], menu.setup, t);
  return (
    <Panel title={t.menu.title} tags={options.length > room ? [`${menu.row + 1}/${options.length}`] : []}>
      <Box flexDirection="column" height={room} marginTop={compact ? 0 : 1} marginBottom={1} flexShrink={0}>
        {options.slice(first, first + room).map((option) => (
          <Fragment key={option.name}>
            {!compact && ['preset', 'language'].includes(option.name) && <Line />}
            <OptionRow option={option} isActive={option === options[menu.row]} />
          </Fragment>
        ))}
      </Box>
      <Lines lines={wrapText(about, bodyWidth).slice(0, 3)} color={isFaulty ? colors.bad : undefined} />
    </Panel>
  );
}

function aboutOption({name}: Option, {mode, origin, level}: Setup, t: Messages): string {
  if (name === 'mode') return t.menu.aboutMode[origin === 'daily' ? 'daily' : mode];
  return name === 'level' ? t.menu.aboutLevel[level] : t.menu.options[name][1];
}

/** Every value, if they all fit; otherwise the chosen one between arrows. */
function OptionRow({option, isActive}: {option: Option; isActive: boolean}): ReactNode {
  const {t, colors, glyphs, bodyWidth} = useTheme();
  const names: Record<string, string> = {
    ...t.modes,
    ...t.levels,
    ...t.menu.presets,
    ...languageNames,
    true: t.menu.on,
    false: t.menu.off,
  };
  const labels = option.values.map((value) => names[`${value}`] ?? `${value}`);
  if (option.chosen < 0) labels.push(t.menu.custom);
  const chosen = labels.at(option.chosen);
  const allFit = bodyWidth > 40 && stringWidth(labels.join('   ')) + labelWidth + 6 <= bodyWidth;
  return (
    <Line>
      <Text bold={isActive} color={isActive ? colors.accent : undefined}>
        {`${isActive ? glyphs.pointer : ' '} ${padEnd(t.menu.options[option.name][0], labelWidth)}`}
      </Text>
      {(allFit ? labels : [chosen]).map((label) => (
        <Text key={label} dimColor={label !== chosen} color={label === chosen ? colors.accent : undefined}>
          <Text inverse={isActive && label === chosen}>
            {label === chosen ? `${glyphs.promptBack}${label}${glyphs.prompt}` : ` ${label} `}
          </Text>{' '}
        </Text>
      ))}
    </Line>
  );
}

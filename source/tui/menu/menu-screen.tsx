import {Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {findRulesProblem} from '../../engine/rules.js';
import type {Messages} from '../../i18n/en/index.js';
import {catalogues} from '../../i18n/index.js';
import {hasWork, resumes} from '../../match/match.js';
import {languages} from '../../match/settings.js';
import {kindOfMatch} from '../../match/statistics.js';
import type {ScreenNamed} from '../../state/context.js';
import {
  chosenDay,
  chosenEntry,
  chosenSetup,
  isInOptions,
  type Menu,
  type MenuRow,
  menuEntries,
  menuGroups,
  menuRows,
  menuSetup,
} from '../../state/menu.js';
import {chosenGame} from '../../state/other-games.js';
import type {State} from '../../state/state.js';
import {padEnd} from '../../text/columns.js';
import {dotted, type Paragraph} from '../../text/format.js';
import {kindName} from '../../text/kinds.js';
import {Clickable} from '../components/clickable.js';
import {Line} from '../components/line.js';
import {Message} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region, useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {useSolverWait} from '../hooks/use-wait.js';
import {firstShown, type Point} from '../layout/rect.js';
import {problemMessage} from '../play/message-text.js';
import {DailyWeek} from './daily-week.js';
import {Preview} from './preview.js';

type MenuProps = Readonly<{state: State; menu: ScreenNamed<'menu'>}>;

/** The entries in their groups, or one step further in the rules and settings; and what the chosen one is. */
export function MenuScreen({state, menu}: MenuProps): ReactNode {
  const {t, colors} = useTheme();
  const wait = useSolverWait(state);
  const row = menuRows(menu, state.settings)[menu.row];
  const problem = wait ? [{text: wait}] : problemMessage(state);
  const about =
    problem.length > 0 ? problem : [...aboutRow(row, menu, t), {text: otherGamesText(state, menu, t)}];
  const day = chosenDay(menu, state.calendar.today);
  const playedDaily =
    row.entry === 'daily' ? state.fetched.week?.find((each) => each.day === day)?.game : undefined;
  const title = isInOptions(menu) ? t.menu.entries.options : t.menu.title;
  return (
    <>
      <Pane name="main" title={dotted(['1A2B', title], t)} />
      <Region name="body">
        <MenuList state={state} menu={menu} />
      </Region>
      <Pane name="desk" />
      <Region name="message">
        <Message paragraphs={about} />
      </Region>
      <Pane name="sample" title={nameOf(row, t)} color={colors.accent}>
        <Preview
          entry={row.entry}
          setup={menuSetup(menu)}
          game={chosenGame(state, menu)?.game ?? playedDaily}
          about={about}
        />
      </Pane>
      <Pane name="week" title={t.modes.daily} asides={[day]}>
        {state.fetched.daily && (
          <DailyWeek daily={state.fetched.daily} week={state.fetched.week ?? []} chosen={day} />
        )}
      </Pane>
    </>
  );
}

function nameOf({entry, option}: MenuRow, t: Messages): string {
  if (entry) return {...t.modes, ...t.menu.entries, stats: t.stats.title}[entry];
  return option && option.name !== 'level' && option.name !== 'difficulty'
    ? t.menu.options[option.name][0]
    : '';
}

function aboutRow({entry, option}: MenuRow, menu: Menu, t: Messages): Paragraph[] {
  const setup = menuSetup(menu);
  if (entry !== 'daily' && entry !== 'enterCode' && entry !== 'stats' && findRulesProblem(setup.rules))
    return [{text: t.usageError.rules['too-few-digits'](setup.rules), tone: 'alarm'}];
  const about: Paragraph = {
    text: entry ? t.menu.aboutMode[entry] : '',
    tone: 'strong',
  };
  if (entry === 'daily') return [about, {text: t.menu.earlierDays}];
  if (entry === 'puzzle' && menu.ownPuzzle) return [about, {text: t.menu.aboutOwnPuzzle}];
  if (option?.name === 'difficulty')
    return [
      about,
      {text: t.menu.aboutDifficulty[setup.difficulty ?? 'easy']},
      {text: menu.ownPuzzles?.length ? t.menu.hasOwnPuzzle : ''},
    ];
  if (option?.name === 'level') return [about, {text: t.menu.aboutLevel[setup.level]}];
  return [about, {text: option ? t.menu.options[option.name][1] : ''}];
}

/** The unfinished games of the chosen mode that Enter would not resume. */
function otherGamesText(state: State, menu: Menu, t: Messages): string {
  const setup = chosenSetup(menu, state.calendar.today);
  const names = state.fetched.unfinished
    .filter((match) => match.origin === 'random' && setup?.origin === 'random')
    .filter((match) => setup?.mode === match.game.mode && !resumes(setup, match))
    .map((match) =>
      kindName({...kindOfMatch(match), assisted: false}, t, match.difficulty && t.levels[match.difficulty]),
    );
  return names.length > 0 ? t.menu.alsoInProgress([...new Set(names)]) : '';
}

function statusOf(state: State, menu: Menu, t: Messages): string {
  if (isInOptions(menu)) return '';
  const match = chosenGame(state, menu);
  if (match && hasWork(match)) return t.menu.inProgress;
  if (chosenEntry(menu) !== 'daily' || !state.fetched.daily) return '';
  const chosen = chosenDay(menu, state.calendar.today);
  if (state.fetched.week?.some(({day, result}) => day === chosen && result)) return t.menu.played;
  return menu.day ? '' : t.menu.newToday;
}

/** Under their headings, with air and the logo where there is room. A low window scrolls. */
function MenuList({state, menu}: MenuProps): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {height} = useRegion();
  const rows = menuRows(menu, state.settings);
  const groups: [title: string, rows: MenuRow[]][] = isInOptions(menu)
    ? (['rules', 'settings'] as const).map((name) => [
        t.menu.sections[name],
        rows.filter(({section}) => section === name),
      ])
    : Object.entries(menuGroups).map(([name, entries]) => [
        t.menu.sections[name as keyof typeof menuGroups],
        entries.map((entry) => rows[menuEntries.indexOf(entry)]),
      ]);

  const tight = groups.flatMap(([title, some]) => [title, ...some]);
  const airy = groups.flatMap(([title, some]) => ['', title, ...some]).slice(1);
  const lines = airy.length <= height ? airy : tight;
  const first = firstShown(lines.length, height, lines.indexOf(rows[menu.row]) + 2) - 1;
  const logo = lines.length + 4 <= height ? [...glyphs.logo, []] : [];
  return (
    <>
      {logo.map(([a, b], line) => (
        <Line key={line}>
          {'  '}
          <Text color={colors.a}>{a}</Text>
          <Text color={colors.b}>{b}</Text>
          {line === 1 && <Text bold>{`  ${t.title}`}</Text>}
        </Line>
      ))}
      {lines.slice(first, first + height).map((line, position) =>
        typeof line === 'string' ? (
          <Line key={position} dimColor>
            {line}
          </Line>
        ) : (
          <MenuLine
            key={position}
            row={line}
            index={rows.indexOf(line)}
            isActive={line === rows[menu.row]}
            choice={choiceOf(line, menu, t)}
            status={statusOf(state, {...menu, row: rows.indexOf(line)}, t)}
          />
        ),
      )}
    </>
  );
}

/** In cells: where a choice begins, beside an entry and on the page of options, and where an entry's status does. */
const columns = {entryChoice: 11, choice: 22, status: 22};

type MenuLineProps = Readonly<{
  row: MenuRow;
  index: number;
  isActive: boolean;
  choice?: string;
  status: string;
}>;

/** What the arrows change on this row, as it is shown. */
function choiceOf({entry, option}: MenuRow, menu: Menu, t: Messages): string | undefined {
  if (entry === 'daily') return menu.day?.slice(5) ?? t.menu.today;
  if (entry === 'puzzle' && menu.ownPuzzle) return t.menu.ownPuzzle(menu.ownPuzzle);
  const values: Record<string, string> = {
    ...t.levels,
    ...t.menu.presets,
    ...Object.fromEntries(languages.map((language) => [language, catalogues[language].name])),
    true: t.menu.on,
    false: t.menu.off,
  };
  const chosen = option && (option.chosen < 0 ? t.menu.custom : `${option.values[option.chosen]}`);
  return chosen && (values[chosen] ?? chosen);
}

function MenuLine({row, index, isActive, choice, status}: MenuLineProps): ReactNode {
  const {entry} = row;
  const {t, colors, strong, glyphs} = useTheme();
  const {dispatch, run} = useControls();
  const value = choice ? glyphs.promptBack + choice + glyphs.prompt : '';

  const valueAt = entry && choice ? columns.entryChoice : columns.choice;

  function click({x}: Point): void {
    const intoValue = x - valueAt;
    dispatch({type: 'select', row: index});
    if (intoValue >= 0 && intoValue < stringWidth(value))
      run('change', {key: intoValue === 0 ? 'left' : 'right'});
    else if (entry) run('start');
  }

  return (
    <Clickable onClick={click}>
      <Line>
        <Text {...strong(isActive ? colors.accent : undefined)} inverse={isActive}>
          {padEnd(`${isActive ? glyphs.pointer : ' '} ${nameOf(row, t)}`, valueAt - 1)}
        </Text>{' '}
        <Text color={colors.accent}>{padEnd(value, columns.status - valueAt) + status}</Text>
      </Line>
    </Clickable>
  );
}

import type {Draft} from '../engine/draft.js';

/** Guessing is `racing` against another person, `assisting` in a game that is played elsewhere, and `solving` in a puzzle. */
export type Phase = (typeof phases)[number];

/** What the keys mean at the moment: a phase of the game, or the screen that covers it. */
export type Context = Phase | 'notes' | 'confirm' | (typeof pages)[number];

type Entry = Readonly<{
  /** In the full screen. The first is the one that is shown. */
  keys?: readonly string[];
  /** In line mode. `fix ROW SCORE` takes the rest of the line. */
  words?: readonly string[];
  where: readonly Context[];
  /** Its words work in every phase, though its key does not. */
  anytime?: boolean;
}>;

const guessing = ['guessing', 'racing', 'assisting', 'solving'] as const;
// These act on the game, and so belong to its phases, never to a screen that lies over it.
const checked: Phase[] = ['guessing', 'assisting'];
const hinted: Phase[] = [...checked, 'solving'];
const correcting: Phase[] = ['scoring', 'assisting'];
const playing = ['hiding', ...guessing, 'scoring'] as const;
const phases = [...playing, 'over'] as const;
const endings = ['over', 'review', 'solution', 'share'] as const;
const pages = [
  'menu',
  'review',
  'solution',
  'stats',
  'help',
  'share',
  'telling',
  'newChallenge',
  'challengeCode',
  'enterCode',
] as const;
const everywhere = [...phases, ...pages, 'notes', 'confirm'] as const;
const upDown = ['up', 'down'];

/** Every command, the most useful first. It drives the keys, the key bar, the help and line mode's words. */
const table = {
  submit: {keys: ['enter'], where: [...playing, 'telling', 'newChallenge', 'enterCode']},
  random: {keys: ['r'], words: ['random'], where: ['hiding']},
  check: {words: ['check NUMBER'], where: checked},
  toggleCheck: {keys: ['c'], where: checked},
  hint: {keys: ['h'], words: ['h', 'hint [DRAFT]'], where: hinted},
  more: {keys: ['m'], words: ['m', 'more'], where: hinted},
  stepHint: {keys: ['left', 'right'], where: hinted},
  stepSolution: {keys: ['left', 'right', ...upDown, 'h'], where: ['solution']},
  notes: {keys: ['tab'], where: guessing},
  selectRow: {keys: upDown, where: correcting},
  fix: {words: ['fix ROW SCORE'], where: correcting},
  undo: {keys: ['u'], words: ['undo'], where: correcting},
  openTell: {keys: ['t'], where: ['scoring']},
  tell: {words: ['tell NUMBER'], where: ['scoring']},
  stepLesson: {keys: ['left', 'right'], where: ['review']},
  chooseTurn: {keys: upDown, where: ['review']},
  figures: {keys: ['d'], where: ['review']},
  otherBoard: {keys: ['tab'], where: ['review']},
  openGame: {keys: ['enter'], where: ['stats']},
  game: {keys: upDown, where: ['stats']},
  again: {keys: ['y'], words: ['y', 'yes'], where: endings},
  review: {keys: ['r'], words: ['review'], where: ['over']},
  retry: {keys: ['a'], words: ['retry [ROW]'], where: ['guessing', 'over', 'review', 'solution']},
  share: {keys: ['s'], words: ['share'], where: ['over', 'review', 'solution']},
  mark: {keys: ['space'], where: ['notes']},
  out: {keys: ['x'], where: ['notes']},
  in: {keys: ['o'], where: ['notes']},
  leave: {keys: ['tab', 'escape'], where: ['notes']},
  undoNote: {keys: ['u'], where: ['notes']},
  erase: {keys: ['backspace', 'delete'], where: ['notes']},
  clear: {keys: ['c'], where: ['notes']},
  move: {keys: ['left', 'right', ...upDown, ...'0123456789'], where: ['notes']},
  start: {keys: ['enter'], where: ['menu']},
  change: {keys: ['left', 'right'], where: ['menu']},
  option: {keys: upDown, where: ['menu']},
  section: {keys: ['tab'], where: ['menu']},
  page: {keys: upDown, where: ['help', 'share']},
  readOn: {keys: ['space'], where: [...phases, 'review', 'solution', 'stats']},
  yes: {keys: ['y'], where: ['confirm']},
  no: {keys: ['n', 'escape'], where: ['confirm']},
  // What a yes to a friend's message does.
  accept: {where: []},
  menu: {keys: ['escape'], where: phases},
  back: {keys: ['escape'], where: pages},
  stats: {keys: ['t'], words: ['stats'], where: ['over', 'menu'], anytime: true},
  giveUp: {keys: ['g'], words: ['give up'], where: playing},
  new: {keys: ['n'], words: ['new'], where: playing},
  possible: {keys: ['p'], words: ['possible'], where: phases.filter((phase) => phase !== 'solving')},
  history: {words: ['d', 'history'], where: phases},
  scroll: {keys: upDown, where: ['guessing', 'racing', 'solving', 'over']},
  stop: {keys: ['n'], words: ['n', 'no'], where: endings},
  help: {keys: ['?'], words: ['?', 'help'], where: everywhere},
  // A challenge code may have a Q in it.
  quit: {
    keys: ['q'],
    words: ['q', 'quit'],
    where: everywhere.filter((context) => context !== 'enterCode'),
  },
} as const satisfies Record<string, Entry>;

export type CommandName = keyof typeof table;
/** Those that line mode has a word for. */
export type WordedName = {
  [Name in CommandName]: (typeof table)[Name] extends {words: unknown} ? Name : never;
}[CommandName];
export type Command = Required<Entry> & Readonly<{name: CommandName}>;

export const commands: readonly Command[] = (Object.keys(table) as CommandName[]).map(commandNamed);

export function commandsIn(context: Context): Command[] {
  return commands.filter(({where}) => where.includes(context));
}

export function wordedIn(phase: Phase): Command[] {
  return commands.filter(({words, where, anytime}) => words.length > 0 && (anytime || where.includes(phase)));
}

export function commandNamed(name: CommandName): Command {
  return {name, keys: [], words: [], anytime: false, ...table[name]};
}

export function isKeyOf(key: string, ...names: CommandName[]): boolean {
  return names.some((each) => commandNamed(each).keys.includes(key));
}

/** What a demo does next. Its `draft` is typed first: a guess to `submit`, or one with gaps to `check`. */
export type DemoStep = Readonly<{command: CommandName; draft?: Draft}>;

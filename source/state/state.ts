import type {TaughtReview} from '../coach/lesson.js';
import type {ReviewedTurn} from '../coach/turn.js';
import type {Code} from '../engine/code.js';
import type {Seat} from '../engine/modes.js';
import type {Calendar, Day} from '../match/calendar.js';
import type {Daily, DailyResult} from '../match/daily.js';
import type {Match, NotesField, Setup} from '../match/match.js';
import type {Notes} from '../match/notes.js';
import type {Costs} from '../match/progress.js';
import type {Settings} from '../match/settings.js';
import type {Statistics} from '../match/statistics.js';
import type {GameRequestType, PlayedBoards, Reply, SolverRequest} from '../requests/requests.js';
import {type Box, type Edit, emptyBox} from './box.js';
import type {CommandName} from './commands.js';
import type {GameEvent, GivenHint, InputProblem, Warning} from './events.js';
import type {Menu} from './menu.js';

/** What came with a command: the key that was pressed, or the text that was entered. */
export type Argument = Readonly<{key?: string; text?: string}>;

export type CommandAction = Argument & Readonly<{type: 'command'; name: CommandName}>;

/** A new game, or a saved one in its place. `strictIgnored` says that the saved one was begun without that flag. */
export type Opened = Readonly<{
  match: Match;
  resumed: boolean;
  strictIgnored?: boolean;
  isDailyDue?: boolean;
  isNewcomer?: boolean;
}>;

export type Answer<Type extends GameRequestType = GameRequestType> = Readonly<{to: Type; reply: Reply<Type>}>;

export type Action =
  | CommandAction
  | Readonly<
      | {type: 'confirm'; action: CommandAction}
      // What is typed into a draft, what the editor has made of plain text before the caret, and any other key for the box.
      | {type: 'type' | 'edited'; text: string}
      | {type: 'edit'; edit: Edit}
      | {type: 'clear' | 'end-go'}
      | {type: 'reject'; problem: InputProblem}
      | {type: 'not-now'; word: string; command?: CommandName}
      | {type: 'left-out'; entries: string[]}
      | {type: 'invite'; text: string}
      | {type: 'suggest'; guess: Code}
      // `wake` does nothing, but the store checks the date on every action.
      | {type: 'wake' | 'list-words'}
      | {type: 'grade'; matches: Match[]}
      // Clicks that no single key stands for.
      | {type: 'select'; row: number}
      | {type: 'select-note'; digit: number; place?: number}
      // The outside world's replies to effects.
      | ({type: 'opened'} & Opened)
      | {type: 'drawn'; secret: Code}
      | ({type: 'answered'; requestId: number} & Answer)
      | {type: 'turn-graded'; requestId: number; turn: ReviewedTurn}
      | {type: 'counted'; statistics: Statistics}
      | {type: 'graded'; costs: Costs}
      | {type: 'new-day'; calendar: Calendar}
      | {type: 'daily-found'; daily?: Daily}
      | {type: 'games-found'; daily?: Daily; unfinished: Match[]}
      | {type: 'week-found'; week: DailyResult[]}
      | {type: 'warning'; warning: Warning}
    >;

export type Effect = Readonly<
  | {type: 'announce'; event: GameEvent}
  | {type: 'open'; setup: Setup}
  | {type: 'save'; match: Match}
  | {type: 'remember'; settings: Partial<Settings>}
  | {type: 'ask'; requestId: number; request: SolverRequest<GameRequestType>}
  | {type: 'grade'; matches: Match[]}
  | {type: 'prepare'; boards: PlayedBoards}
  | {type: 'look-up-week'; day: Day}
  | {type: 'look-up-daily' | 'look-up-games' | 'draw' | 'count' | 'quit'}
>;

export type Screen = Readonly<
  | {name: 'notes'; place: number; digit: number}
  | ({name: 'menu'} & Menu)
  | {name: 'review'; row: number; board: number; step?: number; showsFigures?: boolean}
  | {name: 'stats'; row: number}
  // `typed` is what the box held for the game below.
  | {name: 'newChallenge'; setup: Setup; typed: string}
  | {name: 'challengeCode'; challengeCode: string}
  | {name: 'enterCode'; typed: string}
  | {name: 'help'; page: number}
  | {name: 'share'; page: number}
  | {name: 'solution'; step: number}
  | {name: 'confirm'; action: CommandAction}
  | {name: 'telling'}
>;

/** The game whose review was last asked for. */
type Analysis = Readonly<{
  match: Match;
  /** The turns as they come, board after board, and at last a review for each reviewed board. */
  graded?: ReviewedTurn[];
  reviews?: TaughtReview[];
}>;

/** A hint that is read a step at a time. The `step` that is shown counts from 0. */
export type HintInHand = Readonly<
  | {kind: 'deduction'; step: number}
  // It puts each step's draft in the box. At step -1, the player's `own` is back.
  | {kind: 'build'; step: number; given: GivenHint; own: Box}
>;

/** What the player is doing until the next move, which replaces it with a `freshUi`. */
export type Ui = Readonly<{
  /** What lies over the game, the topmost last. */
  screens: readonly Screen[];
  box: Box;
  /** The row whose score is being corrected. */
  selectedRow?: number;
  /** The row that a long history has been scrolled to. */
  scrolledTo?: number;
  /** In assist, the last guess that was entered was refused, so a score has nothing to go with. */
  lacksGuess?: boolean;
  /** The hinted guess, which Enter plays from an empty box. */
  suggestion?: Code;
  hint?: HintInHand;
  /** The last deduction did not say all that follows. */
  hasMore?: boolean;
  /** A build has turned the tally on. */
  showsTally?: boolean;
  /** What has happened since the player last acted. */
  events: readonly GameEvent[];
  /** The rows that a hint or a refusal points at. They stay marked while the player acts on it. */
  cited: readonly number[];
  /** Of a message that is too long for its place. */
  messagePage: number;
  /** The game that starts once the solver has its rows. */
  upcoming?: Setup;
}>;

export const freshUi: Ui = {screens: [], box: emptyBox, events: [], cited: [], messagePage: 0};

/** What has been fetched from the disk and the solver. The next move puts it out of date. */
export type Fetched = Readonly<{
  analysis?: Analysis;
  /** The statistics have been asked for. */
  isCounted?: boolean;
  statistics?: Statistics;
  /** Of past games. They come after the statistics, and nothing on the screen waits for them. */
  costs: Costs;
  /** The ids of the games whose costs have been asked for. */
  graded: readonly string[];
  daily?: Daily;
  /** That of the day that the menu has chosen. */
  week?: readonly DailyResult[];
  /** The saved games that the menu can resume, the latest first. */
  unfinished: readonly Match[];
}>;

export const nothingFetched: Fetched = {costs: {}, graded: [], unfinished: []};

/** What lasts from the opening of a game until the player leaves it, and is not saved. */
type Visit = Readonly<{
  /** For each player, the notes as they were before each change, the latest last. */
  earlierNotes: Partial<Record<NotesField, readonly Notes[]>>;
  /** The game was over already when it was opened. */
  wasOver?: boolean;
  /** The player has yet to win a few games, and is shown more. */
  isNewcomer?: boolean;
  /** The player has turned the check on. */
  isChecking?: boolean;
}>;

/** What lasts as long as the program runs. */
type Program = Readonly<{
  settings: Settings;
  calendar: Calendar;
  /** The rounds of versus that each player has won. */
  rounds: Partial<Record<Seat, number>>;
  /** There is no folder, so a game that is left is lost. */
  savesNothing?: boolean;
  reviewsUnasked?: boolean;
  /** The latest request to the solver. A reply with another id is stale. It was `askedFrom` the topmost screen, if one was open. */
  pendingRequest: Readonly<{
    requestId: number;
    waiting?: GameRequestType;
    askedFrom?: Screen['name'];
  }>;
  /** What the last action asks of the outside world, in order. */
  effects: readonly Effect[];
}>;

export type State = Program & Readonly<{match: Match; visit: Visit; ui: Ui; fetched: Fetched}>;

export function initialState(match: Match, settings: Settings, calendar: Calendar): State {
  return {
    settings,
    calendar,
    rounds: {},
    pendingRequest: {requestId: 0},
    effects: [],
    match,
    visit: {earlierNotes: {}},
    ui: freshUi,
    fetched: nothingFetched,
  };
}

export function command(name: CommandName, argument: Argument = {}): CommandAction {
  return {type: 'command', name, ...argument};
}

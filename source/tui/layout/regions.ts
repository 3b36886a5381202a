import type {Rect, Size} from './rect.js';

/** What both a pane and a region may hold. */
type Part =
  // A game, in play and at its end.
  | 'rival'
  | 'notes'
  | 'known'
  | 'lesson'
  | 'progress'
  // The review.
  | 'turn'
  | 'story'
  | 'figures'
  | 'splits'
  // The menu and the statistics.
  | 'sample'
  | 'week'
  | 'wins';

/** A pane is a titled frame. One that is a single row high is only the title's line. */
export type PaneName = Part | 'main' | 'desk';

/** A region is filled by one component. */
export type RegionName = Part | 'board' | 'input' | 'message' | 'body' | 'headlines' | 'keys';

/** What has no room is left out. */
export type Layout = Readonly<{
  panes: Partial<Record<PaneName, Rect>>;
  regions: Partial<Record<RegionName, Rect>>;
}>;

export type GameContent = Readonly<{
  kind: 'game';
  length: number;
  hasRival: boolean;
  /** The box belongs to the second board. */
  isRivalsTurn: boolean;
  notesOpen: boolean;
  /** A long hint is being read, which needs the notes. */
  isStepping: boolean;
  hasTally: boolean;
  /** A hint is all that there is to say, and may have the room of the message too. */
  hasOnlyHint: boolean;
  isPuzzle: boolean;
  /** The game is in the statistics. */
  counts: boolean;
  isOver: boolean;
  /** The rows that have been played, and the one that is being typed. */
  rows: number;
}>;

/** `isBuilding` says that the lesson has gone on from the played guess to its build. */
export type ReviewContent = Readonly<{
  kind: 'review';
  rows: number;
  showsFigures: boolean;
  isBuilding: boolean;
  /** The chosen turn has its numbers in groups, in place of its rows. */
  showsSplits: boolean;
}>;

export type StatsContent = Readonly<{kind: 'stats'; hasGames: boolean}>;

/** All that a layout needs to know of what is on the screen. */
export type Content =
  | GameContent
  | ReviewContent
  | StatsContent
  | Readonly<{kind: 'solution'; length: number} | {kind: 'menu'} | {kind: 'page' | 'prompt'}>;

/** From 120x30, or a little less, there is room for panes side by side and large digits. */
export function isSpacious({width, height}: Size): boolean {
  return width >= 112 && height >= 29;
}

/** From 80x24, or a little less, there is room for two columns. */
export function isRoomy({width, height}: Size): boolean {
  return width >= 72 && height >= 19;
}

import type {Rect} from './rect.js';

/** A pane is a titled frame. One that is a single row high is only the title's line. */
export type PaneName = 'main' | 'rival' | 'desk' | 'upper' | 'lower' | 'detail';

/** A region is filled by one component. `upper` and `lower` stand beside the board. */
export type RegionName =
  'board' | 'rival' | 'upper' | 'lower' | 'legend' | 'input' | 'message' | 'body' | 'detail' | 'keys';

/** What has no room is left out. */
export type Layout = Readonly<{
  panes: Partial<Record<PaneName, Rect>>;
  regions: Partial<Record<RegionName, Rect>>;
}>;

export type GameContent = Readonly<{
  kind: 'game';
  length: number;
  hasRival: boolean;
  notesOpen: boolean;
  /** A long hint is being read, which needs the notes. */
  isStepping: boolean;
  isPuzzle: boolean;
  /** The rows that were played, once the game is over. */
  finalRows?: number;
}>;

/** A message over a list, and details of the chosen row. The figures are the rows that each would like. */
export type ListContent = Readonly<{kind: 'list'; message: number; rows: number}>;

export type StatsContent = Readonly<{kind: 'stats'; rows: number; hasProgress: boolean}>;

/** All that a layout needs to know of what is on the screen. */
export type Content =
  | GameContent
  | ListContent
  | StatsContent
  | Readonly<{kind: 'solution'; length: number}>
  | Readonly<{kind: 'page' | 'prompt'}>;

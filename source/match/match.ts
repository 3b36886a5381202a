import type {PlayedBoard} from '../coach/retry.js';
import type {Tip} from '../coach/tips.js';
import {type Challenge, encodeChallenge} from '../engine/challenge.js';
import type {Clue} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {
  activeBoard,
  type Game,
  type GameConfig,
  isBegun,
  isPuzzle,
  isUnset,
  mainBoard,
  newGame,
} from '../engine/game.js';
import type {Level, Mode} from '../engine/modes.js';
import {presets, rulesKey} from '../engine/rules.js';
import type {Difficulty} from '../engine/steps.js';
import type {Day} from './calendar.js';
import type {HeldRow} from './held-rows.js';
import {type Notes, withHints} from './notes.js';

/** Where the secret comes from. A puzzle's `rows` may be the player's own. */
export const origins = ['random', 'daily', 'challenge', 'rows'] as const;
export type Origin = (typeof origins)[number];

/** A game that is never saved or counted: the player gave its secret, it plays by itself, or it is a turn played again. */
export type Practice = Readonly<
  | {kind: 'given' | 'demo'}
  // The turn, what it practises, the board that it is from, and the kind of game to go back to.
  | {kind: 'retry'; row: number; tip: Tip; source: PlayedBoard; setup: Setup}
>;

type MatchInfo = Readonly<{
  level: Level;
  /** Of a puzzle. */
  difficulty?: Difficulty;
  origin: Origin;
  /** Of a daily. */
  date?: Day;
  practice?: Practice;
  /** The last game broke a row. The method is no hint, and this is not saved. */
  showsMethod?: boolean;
}>;

/** A game that is asked for. Without a `secret` or a `date`, it gets a new one or today's. */
export type Setup = GameConfig & MatchInfo & Readonly<{secret?: Code; given?: readonly Clue[]}>;

/** A game, with all that is saved beside it. */
export type Match = MatchInfo &
  Readonly<{
    /** Of finished games with one id, only the first counts. */
    id: string;
    startedAt: string;
    /** The player's local date when it began. */
    startedOn: Day;
    game: Game;
    notes: Notes;
    /** A challenge that was finished before. It is found out anew each time, and not saved. */
    isReplay?: boolean;
    /** Of the person at the second board. */
    rivalNotes?: Notes;
    /** In the order in which they are tried again. */
    held?: readonly HeldRow[];
  }>;

export const classicSetup: Setup = {
  mode: 'solo',
  rules: presets.classic,
  strict: false,
  level: 'normal',
  origin: 'random',
};

export function newMatch(
  setup: Setup,
  {id, secret, startedAt, startedOn}: Pick<Match, 'id' | 'startedAt' | 'startedOn'> & {secret: Code},
): Match {
  const {level, origin, date, practice, showsMethod} = setup;
  const game = newGame(setup, secret, setup.given);
  const difficulty = isPuzzle(game) ? setup.difficulty : undefined;
  const match = {
    id,
    level,
    difficulty,
    origin,
    date,
    practice,
    showsMethod,
    startedAt,
    startedOn,
    game,
    notes: {},
  };
  return countsOnce(match) ? {...match, id: slotOf(match)} : match;
}

/** A daily or a challenge. Its slot is its id. */
export function countsOnce({origin}: Pick<Match, 'origin'>): boolean {
  return origin === 'daily' || origin === 'challenge';
}

/** Only a duel lets the player choose how well the computer guesses. */
export function levelIn(mode: Mode, level: Level): Level | undefined {
  return mode === 'duel' ? level : undefined;
}

/** Matches with one slot are asked for by the same command, which resumes them. */
export function slotOf({origin, date, level, difficulty, game}: Match): string {
  if (origin === 'daily') return `daily-${date}`;
  if (origin === 'challenge') return `challenge-${challengeCodeOf(game)}`;
  if (origin === 'rows') return `rows-${fingerprintOf(game)}`;
  const details = [game.strict && 'strict', levelIn(game.mode, level), difficulty];
  return [game.mode, rulesKey(game.rules), ...details.filter(Boolean)].join('-');
}

/** Short enough for a file name, and the same for a puzzle's rows in any order. */
function fingerprintOf({rules, given}: Game): string {
  const text = rulesKey({...rules, turns: 0}) + given.map(({guess, score}) => guess + score).sort();
  return [...text].reduce((sum, each) => (sum * 131 + each.charCodeAt(0)) % 2 ** 45, 0).toString(36);
}

/** Whether asking for this setup would resume the match. */
export function resumes(setup: Setup, match: Match): boolean {
  const asked = newMatch(setup, {...match, secret: setup.secret ?? ''});
  return variantsOf(asked).some((variant) => slotOf(variant) === slotOf(match));
}

/** An ordinary random game in the same mode and rules. A puzzle that the game sets is never practice. */
export function anotherLike({game, level, difficulty, practice}: Match): Setup {
  if (practice?.kind === 'retry') return practice.setup;
  const {mode, rules, strict} = game;
  return {
    mode,
    rules,
    strict,
    level,
    difficulty,
    practice: isPuzzle(game) ? undefined : practice,
    origin: 'random',
  };
}

/** Whether it is a turn that is played again to find a number that fits. */
export function practisesFitting({practice}: Match): boolean {
  return practice?.kind === 'retry' && practice.tip === 'fit';
}

/** The same rows again, as a puzzle that does not count. */
export function ownPuzzleOf(match: Match): Setup {
  const {game} = match;
  return {...anotherLike(match), given: game.given, secret: mainBoard(game).secret, origin: 'rows'};
}

/** Whether a player has made a move or a note, or has given the rows. */
export function hasWork(match: Match): boolean {
  return isBegun(match.game) || hasNotes(match) || match.origin === 'rows';
}

export function hasNotes({notes, rivalNotes}: Match): boolean {
  return Object.keys({...notes, ...rivalNotes}).length > 0;
}

/** A puzzle may be pondered for long before a move is made, so it is saved from the start. */
export function isSaved(match: Match): boolean {
  const {game, practice} = match;
  return !practice && (hasWork(match) || (isPuzzle(game) && !isUnset(game)));
}

/** The code that plays this game's secret, if it has one. */
export function challengeCodeOf({rules, strict, boards: [{secret}]}: Game): string | undefined {
  return secret && encodeChallenge({rules, strict, secret});
}

export function challengeSetup(challenge: Challenge): Setup {
  return {...classicSetup, ...challenge, origin: 'challenge'};
}

/** The date that a game is listed under: a daily's own, or the day that it was begun. */
export function dayOf({date, startedOn}: Match): Day {
  return date ?? startedOn;
}

export type NotesField = 'notes' | 'rivalNotes';

/** Where a match keeps the notes of whoever guesses on this board. */
export function notesFieldOf({game}: Match, board = activeBoard(game)): NotesField {
  return board === mainBoard(game) ? 'notes' : 'rivalNotes';
}

/** The player's own marks. */
export function notesOf(match: Match, board = activeBoard(match.game)): Notes {
  return match[notesFieldOf(match, board)] ?? {};
}

/** The player's marks, and over them what hints have proved. */
export function shownNotes(match: Match, board = activeBoard(match.game)): Notes {
  return withHints(notesOf(match, board), board.hints, match.game.rules);
}

/** The statistics are about games in which the player guessed the computer's number. Puzzles are counted apart. */
export function countsInStatistics({game, practice, isReplay}: Match): boolean {
  return !practice && !isReplay && !isPuzzle(game) && mainBoard(game).keeper === 'computer';
}

/** A challenge is the same one with `--strict` and without, though its code and so its id differ. Itself first. */
export function variantsOf(match: Match): Match[] {
  if (match.origin !== 'challenge') return [match];
  const other = {...match, game: {...match.game, strict: !match.game.strict}};
  return [match, {...other, id: slotOf(other)}];
}

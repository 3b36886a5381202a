import {join} from 'node:path';
import {setImmediate as nextTurn} from 'node:timers/promises';
import {due, mainBoard, outcome} from '../engine/game.js';
import {countsOnce, hasWork, isSaved, type Match, slotOf, variantsOf} from '../match/match.js';
import {
  decodeMatch,
  decodeSettings,
  encodeMatch,
  isLaterSettings,
  knownSettings,
  type SavedMatch,
} from '../match/save-format.js';
import type {Settings} from '../match/settings.js';
import type {DataFolder} from './data-folder.js';
import {randomId} from './random.js';

export const settingsFile = 'settings.json';

/** So many wins, or so many games however they ended, and a player is no newcomer. */
const experience = {wins: 3, games: 30};

/** Finished games are spread over small folders, so that looking for one never means listing them all. */
function finishedFolder({id}: Match): string {
  return join('finished', id.slice(-2));
}

/** How the names of a game's files begin. */
function filePrefix(match: Match): string {
  return countsOnce(match) ? `${match.id}.` : `${slotOf(match)}.${match.id}.`;
}

/** A saved game that is not over. Windows that resume one game each keep a copy of it. */
type Copy = Readonly<{path: string; match: Match}>;

/** A file's name ends in the process that is playing its game. No other is needed to tell a window that was killed. */
function isInOtherWindow({path}: Copy): boolean {
  const pid = Number(/-(\d+)\.json$/.exec(path)?.[1]);
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** One file for each game and each process that plays it, so there are no locks and no lost writes. */
export class Saves {
  private readonly folder: DataFolder;
  /** How the name of this process's file for the current game begins. */
  private name = '';
  /** Whether that file holds anything to come back to. A puzzle that the game set is saved before it does. */
  private holds: 'work' | 'no-work' | undefined;

  constructor(folder: DataFolder) {
    this.folder = folder;
  }

  private get playing(): string {
    return join('playing', `${this.name}-${process.pid}.json`);
  }

  /** Leaves the current game for any window to resume. */
  leave(): void {
    if (this.holds) this.folder.move(this.playing, join('playing', `${this.name}.json`));
  }

  /** Gives the next game a file of its own. */
  begin(match: Match): void {
    if (this.holds === 'no-work') this.folder.remove(this.playing);
    this.leave();
    this.holds = undefined;
    this.name = filePrefix(match) + randomId();
  }

  /** A finished game goes to a file that did not exist, which no other program can be holding open. */
  save(match: Match): void {
    const data = encodeMatch({match, savedAt: new Date().toJSON()});
    this.holds = hasWork(match) ? 'work' : 'no-work';
    // Its only notes have been taken back.
    if (!isSaved(match)) this.folder.remove(this.playing);
    else if (due(match.game)) this.folder.write(this.playing, data);
    else if (this.folder.write(join(finishedFolder(match), `${this.name}.json`), data))
      this.folder.remove(this.playing);
  }

  /** The saved game to play in place of a new one like `match`. Only a new window joins one that another is playing. */
  resume(match: Match, isNewWindow: boolean): Match | undefined {
    this.folder.removeOldDrafts();
    const result = match.origin === 'daily' && this.firstEnding(match);
    if (result) return result;
    const [copy] = variantsOf(match).flatMap((variant) => this.waitingGames(variant, isNewWindow));
    if (!copy) return undefined;

    this.begin(copy.match);
    this.holds = 'work';
    const own = due(copy.match.game) ? this.playing : join(finishedFolder(copy.match), `${this.name}.json`);
    if (isInOtherWindow(copy))
      this.folder.write(own, encodeMatch({match: copy.match, savedAt: new Date().toJSON()}));
    else this.folder.move(copy.path, own);
    if ([own, copy.path].some((path) => this.folder.read(path, decodeMatch))) return copy.match;
    // Another window has taken it just now.
    this.begin(match);
    return this.resume(match, isNewWindow);
  }

  /** How this daily ended, the time that counts. */
  firstEnding(match: Match): Match | undefined {
    return this.endingsOf(match).at(0);
  }

  /** Whether this challenge has been played to its end before. */
  isReplay(match: Match): boolean {
    return (
      match.origin === 'challenge' && variantsOf(match).some((variant) => this.endingsOf(variant).length > 0)
    );
  }

  /** Whether a few games have been won. It reads no more than it has to, and leaves damaged files for others to report. */
  hasExperience(): boolean {
    const folder = this.folder.quietly();
    let [games, wins] = [0, 0];
    for (const part of folder.foldersIn('finished')) {
      for (const path of folder.list(part)) {
        const game = folder.read(path, decodeFinished)?.match.game;
        if (game && outcome(game) === 'won' && mainBoard(game).guesser !== 'computer') wins++;
        if (wins === experience.wins || ++games === experience.games) return true;
      }
    }
    return false;
  }

  /** The games that wait to be resumed, the latest first: all, or those `like` this one. */
  unfinished(like?: Match): Match[] {
    return this.waitingGames(like, false)
      .map(({match}) => match)
      .filter((match) => due(match.game) && hasWork(match));
  }

  /** Of each game, the copy that has got furthest. A game that was asked for by name has no other to take its place. */
  private waitingGames(like: Match | undefined, includesOtherWindows: boolean): Copy[] {
    const games = new Map<string, Copy[]>();
    for (const path of this.folder.latestFirst(this.folder.list('playing', like && `${slotOf(like)}.`))) {
      const match = this.folder.read(path, decodeMatch)?.match;
      if (!match || (like && slotOf(match) !== slotOf(like))) continue;
      if (this.hasEnded(match)) this.folder.remove(path);
      else games.set(match.id, [...(games.get(match.id) ?? []), {path, match}]);
    }
    return [...games.values()]
      .filter(
        (copies) =>
          includesOtherWindows || copies[0].match.origin !== 'random' || !copies.some(isInOtherWindow),
      )
      .map((copies) => copies.sort((one, other) => compareProgress(other.match, one.match))[0]);
  }

  /** In any window. A challenge that was begun at another time is another game. */
  private hasEnded(match: Match): boolean {
    return this.endingsOf(match).some(
      ({startedAt}) => match.origin === 'daily' || startedAt === match.startedAt,
    );
  }

  /** From the oldest to the latest. It pauses first and between files, so that the screen is drawn and keys are answered. */
  async finished(): Promise<Match[]> {
    await nextTurn();
    const saved: SavedMatch[] = [];
    for (const [index, path] of this.folder.list('finished').entries()) {
      saved.push(...this.readFinished(path));
      if (index % 50 === 49) await nextTurn();
    }
    return oldestFirst(saved);
  }

  private endingsOf(match: Match): Match[] {
    const paths = this.folder.list(finishedFolder(match), filePrefix(match));
    return oldestFirst(paths.flatMap((path) => this.readFinished(path)));
  }

  private readFinished(path: string): SavedMatch[] {
    const saved = this.folder.read(path, decodeFinished);
    return saved ? [saved] : [];
  }
}

function oldestFirst(saved: SavedMatch[]): Match[] {
  return saved
    .sort((one, other) => Date.parse(one.savedAt) - Date.parse(other.savedAt))
    .map(({match}) => match);
}

/** How far a copy of a game has got: by its turns first, and then by its hints. */
function compareProgress(one: Match, other: Match): number {
  const playsIn = ({game}: Match): number => game.moves.filter(({type}) => type !== 'hint').length;
  return playsIn(one) - playsIn(other) || one.game.moves.length - other.game.moves.length;
}

function decodeFinished(data: unknown): SavedMatch | undefined {
  const saved = decodeMatch(data);
  return saved && !due(saved.match.game) ? saved : undefined;
}

export function readSettings(folder: DataFolder): Partial<Settings> {
  return knownSettings(folder.read(settingsFile, decodeSettings) ?? {});
}

export function writeSettings(folder: DataFolder, change: Partial<Settings>): void {
  // The file of a later release is no damage, and stays where that release will look for it.
  const isLater = folder.quietly().read(settingsFile, isLaterSettings);
  const saved = folder.read(settingsFile, decodeSettings);
  if (!isLater) folder.setAsideIfUnreadable(settingsFile, `${settingsFile}.damaged-${randomId()}`);
  folder.write(settingsFile, {version: 1, ...saved, ...change});
}

import {join} from 'node:path';
import {setImmediate as nextTurn} from 'node:timers/promises';
import {isDeepStrictEqual} from 'node:util';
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

/** One file for each game and each process that plays it, so there are no locks and no lost writes. */
export class Saves {
  private readonly folder: DataFolder;
  /** The name under which this process writes the current game. */
  private name = '';
  /** It is a puzzle without a move or a note, which is not worth keeping once the player goes on to another game. */
  private isUntouched = false;

  constructor(folder: DataFolder) {
    this.folder = folder;
  }

  /** Gives the next game a file of its own. */
  begin(match: Match): void {
    if (this.isUntouched) this.folder.remove(join('playing', this.name));
    this.isUntouched = false;
    this.name = `${filePrefix(match)}${randomId()}.json`;
  }

  /** A finished game goes to a file that did not exist, which no other program can be holding open. */
  save(match: Match): void {
    const playing = join('playing', this.name);
    const data = encodeMatch({match, savedAt: new Date().toJSON()});
    this.isUntouched = !hasWork(match);
    // Its only notes have been taken back.
    if (!isSaved(match)) this.folder.remove(playing);
    else if (due(match.game)) this.folder.write(playing, data);
    else if (this.folder.write(join(finishedFolder(match), this.name), data)) this.folder.remove(playing);
  }

  /** The saved game to play in place of a new one like `match`. */
  resume(match: Match): Match | undefined {
    this.folder.removeOldDrafts();
    const result = match.origin === 'daily' && this.firstEnding(match);
    if (result) return result;
    for (const variant of variantsOf(match)) {
      const found = this.resumeSlot(variant);
      if (found) return found;
    }
    return undefined;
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

  private resumeSlot(match: Match): Match | undefined {
    for (const path of this.folder.latestFirst(this.folder.list('playing', `${slotOf(match)}.`))) {
      const found = this.folder.read(path, decodeMatch)?.match;
      if (!found || slotOf(found) !== slotOf(match)) continue;
      if (this.hasEnded(found)) {
        this.folder.remove(path);
        continue;
      }
      // Taking the file over leaves a copy that still plays this game free to write its own again.
      this.begin(found);
      const own = join(due(found.game) ? 'playing' : finishedFolder(found), this.name);
      return (this.folder.move(path, own) && this.folder.read(own, decodeMatch)?.match) || found;
    }
    return undefined;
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
    return this.folder
      .latestFirst(this.folder.list('playing', like && `${slotOf(like)}.`))
      .flatMap((path) => this.folder.read(path, decodeMatch)?.match ?? [])
      .filter((match) => due(match.game) && hasWork(match) && !this.hasEnded(match));
  }

  private hasEnded(match: Match): boolean {
    return this.endingsOf(match).some((ending) => continues(ending, match));
  }

  /** From the oldest to the latest. It reads a few at a time, so that keys are answered meanwhile. */
  async finished(): Promise<Match[]> {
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

/** Whether another copy has played this very game on to its end, so that no turn of it would be lost. */
function continues(ending: Match, unfinished: Match): boolean {
  const [all, some] = [ending, unfinished].map(({game}) =>
    game.moves.filter(({type}) => type !== 'hint' && type !== 'miss'),
  );
  return ending.startedAt === unfinished.startedAt && isDeepStrictEqual(all.slice(0, some.length), some);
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

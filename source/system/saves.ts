import {join} from 'node:path';
import {due} from '../engine/game.js';
import {type Match, slotOf} from '../state/match.js';
import {
  decodeMatch,
  decodeSettings,
  encodeMatch,
  encodeSettings,
  type SavedMatch,
} from '../state/save-format.js';
import type {Settings} from '../state/settings.js';
import {randomId} from './chance.js';
import type {DataFolder} from './data-folder.js';

const settingsFile = 'settings.json';

/**
 * One file for each game and each process that plays it, so there are no locks and no lost writes.
 * Unfinished games have a folder of their own, and finished ones do not slow a start.
 */
export class Saves {
  private readonly folder: DataFolder;
  /** The name under which this process writes the current game. */
  private name = '';

  constructor(folder: DataFolder) {
    this.folder = folder;
  }

  /** Gives the next game a file of its own. Names sort by the time at which they were given. */
  begin(match: Match): void {
    this.name = `${slotOf(match)}.${Date.now().toString(36)}${randomId()}.json`;
  }

  save(match: Match): void {
    const path = join('playing', this.name);
    const written = this.folder.write(path, encodeMatch({match, savedAt: new Date().toJSON()}));
    if (written && !due(match.game)) this.folder.move(path, join('finished', this.name));
  }

  /** The saved game to play in place of a new one like `match`, after `begin`. */
  resume(match: Match): Match | undefined {
    const prefix = `${slotOf(match)}.`;
    const [result] = match.origin === 'daily' ? this.finished(prefix) : [];
    if (result) return result;

    for (const path of this.folder.list('playing', prefix).sort().reverse()) {
      const found = this.folder.read(path, decodeMatch)?.match;
      if (!found || slotOf(found) !== slotOf(match)) continue;
      // Taking the file over leaves a copy that still plays this game free to write its own again.
      const own = join(due(found.game) ? 'playing' : 'finished', this.name);
      return (this.folder.move(path, own) && this.folder.read(own, decodeMatch)?.match) || found;
    }
    return undefined;
  }

  /** From the oldest to the latest. */
  finished(prefix?: string): Match[] {
    return this.folder
      .list('finished', prefix)
      .flatMap((path) => this.folder.read(path, decodeFinished) ?? [])
      .sort((one, other) => Date.parse(one.savedAt) - Date.parse(other.savedAt))
      .map(({match}) => match);
  }
}

function decodeFinished(data: unknown): SavedMatch | undefined {
  const saved = decodeMatch(data);
  return saved && !due(saved.match.game) ? saved : undefined;
}

export function readSettings(folder: DataFolder): Partial<Settings> {
  return folder.read(settingsFile, decodeSettings) ?? {};
}

export function writeSettings(folder: DataFolder, change: Partial<Settings>): void {
  folder.write(settingsFile, encodeSettings({...readSettings(folder), ...change}));
}

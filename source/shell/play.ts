import {playInLines} from '../line/run.js';
import {LineReader} from '../system/line-reader.js';
import {createWorld} from '../system/world.js';
import type {Call} from './call.js';
import {setupOf} from './setup.js';

export function wantsLineMode({flags}: Call): boolean {
  const {stdin, stdout, env} = process;
  const asked = flags.plain || flags.json || env.TERM === 'dumb' || env.INK_SCREEN_READER === 'true';
  return asked || !stdin.isTTY || !stdout.isTTY;
}

export async function play(call: Call): Promise<void> {
  const {flags, folder, settings} = call;
  const setup = setupOf(call);
  // A script's games stay out of the player's own statistics, unless it names a folder.
  const world = createWorld(process.stdin.isTTY || flags.dataDir ? folder : undefined);
  if (wantsLineMode(call)) {
    await playInLines(setup, settings, world, {json: flags.json === true, input: new LineReader()});
  } else {
    const {playFullScreen} = await import('../tui/run.js');
    await playFullScreen(setup, settings, world);
  }
}

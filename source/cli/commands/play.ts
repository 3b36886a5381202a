import {LineReader} from '../../line/reader.js';
import {playInLines} from '../../line/run.js';
import {createServices} from '../../system/services.js';
import type {Invocation} from '../context.js';
import {setupOf} from '../game-options.js';

export function wantsLineMode({flags}: Invocation): boolean {
  const {stdin, stdout, env} = process;
  const asked = flags.plain || flags.json || env.TERM === 'dumb' || env.INK_SCREEN_READER === 'true';
  return asked || !stdin.isTTY || !stdout.isTTY;
}

export async function play(invocation: Invocation): Promise<void> {
  const {flags, folder, settings} = invocation;
  const setup = setupOf(invocation);
  // A script's games stay out of the player's own statistics, unless it names a folder.
  const services = createServices(process.stdin.isTTY || flags.dataDir ? folder : undefined);
  if (wantsLineMode(invocation)) {
    await playInLines(setup, settings, services, {json: flags.json === true, input: new LineReader()});
  } else {
    const {playFullScreen} = await import('../../tui/run.js');
    await playFullScreen(setup, settings, services);
  }
}

import {LineReader} from '../../line/reader.js';
import {playInLines} from '../../line/run.js';
import {createServices} from '../../system/services.js';
import {setupOf} from '../game-options.js';
import {type Invocation, UsageError} from '../invocation.js';

export function wantsLineMode({flags, io: {stdin, stdout}}: Invocation): boolean {
  const {env} = process;
  const asked = flags.plain || flags.json || env.TERM === 'dumb' || env.INK_SCREEN_READER === 'true';
  return asked || !stdin.isTTY || !stdout.isTTY;
}

export async function play(invocation: Invocation): Promise<void> {
  const {flags, folder, settings, io} = invocation;
  // A script's games stay out of the player's own statistics, unless it names a folder.
  const isSaved = io.stdin.isTTY || flags.dataDir;
  const services = createServices(
    isSaved ? folder : undefined,
    isSaved && !folder ? [{kind: 'no-folder'}] : [],
  );
  const setup =
    invocation.name === 'puzzle'
      ? await (await import('../with-solver.js')).puzzleSetup(invocation, services, wantsLineMode(invocation))
      : setupOf(invocation);
  if (wantsLineMode(invocation)) {
    await playInLines(setup, settings, services, {json: flags.json === true, io, input: new LineReader(io)});
  } else {
    const {playFullScreen} = await loadFullScreen(invocation);
    const refusal = await playFullScreen(setup, settings, services);
    if (refusal) throw new UsageError(refusal);
  }
}

declare const WebAssembly: {Memory: new (limits: {initial: number}) => unknown};

export function loadFullScreen({t}: Invocation): Promise<typeof import('../../tui/run.js')> {
  try {
    // Ink's layout runs in WebAssembly, which reserves gigabytes of addresses however little it uses.
    new WebAssembly.Memory({initial: 1});
  } catch {
    throw new Error(t.noFullScreen);
  }
  // Ink takes this for a request for React's developer tools.
  delete process.env.DEV;
  return import('../../tui/run.js');
}

// Runs the built game in a real pseudo-terminal, and draws the readme's pictures from what it shows.

import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {spawn} from '@lydell/node-pty';
import {Unicode11Addon} from '@xterm/addon-unicode11';
import xterm from '@xterm/headless';
import {range} from '../../source/engine/arrays.js';
import {drawPicture, drawRow, type Recorded} from './svg.js';

/** Two pictures of this size stand side by side in the readme, and each can be read on a phone. */
const small = {width: 80, height: 24};
const large = {width: 120, height: 30};
/** Frames that come closer together than this many milliseconds are drawn as one. */
const frameTime = 110;

/** Every frame until the game ends, or until a moment after the keys have been typed. */
async function record(size: typeof small, args: string, keys?: string): Promise<Recorded[]> {
  const folder = mkdtempSync(join(tmpdir(), '1a2b-record-'));
  const env = {PATH: process.env.PATH ?? '', LANG: 'en_US.UTF-8', TERM: 'xterm-256color'};
  const window = {cols: size.width, rows: size.height};
  const game = spawn(process.execPath, ['dist/cli.js', ...args.split(' '), '--data-dir', folder], {
    ...window,
    name: env.TERM,
    env,
  });
  const terminal = new xterm.Terminal({...window, allowProposedApi: true});
  terminal.loadAddon(new Unicode11Addon());
  terminal.unicode.activeVersion = '11';

  const frames: Recorded[] = [];
  game.onData((text) =>
    terminal.write(text, () => {
      if (terminal.modes.synchronizedOutputMode || terminal.buffer.active.type !== 'alternate') return;
      const rows = range(0, size.height - 1).map((row) => drawRow(terminal.buffer.active.getLine(row)));
      const last = frames.at(-1);
      const time =
        last && performance.now() - last.time < frameTime ? (frames.pop()?.time ?? 0) : performance.now();
      if (rows.flat().length > 0) frames.push({time, rows});
    }),
  );
  const ended = new Promise((resolve) => game.onExit(resolve));
  if (keys) {
    game.write(keys);
    await sleep(4000);
    game.kill('SIGKILL');
  }
  await ended;
  rmSync(folder, {recursive: true});
  return keys ? frames.slice(-1) : frames;
}

const pictures: Record<string, Parameters<typeof record>> = {
  review: [small, 'play EARD9XH57', '1234\r5678\r0367\r7036\r7305\rr'],
  groups: [small, '--secret 7590', '5203\r1340\r7395\r2397\r7356\r9385\r7590\rr'],
  chinese: [large, 'play EARD9XH57 --lang zh', '1234\r5678\r0563\r7__5c'],
  demo: [large, 'demo'],
};

for (const [name, [size, args, keys]] of Object.entries(pictures)) {
  writeFileSync(`docs/images/${name}.svg`, drawPicture(await record(size, args, keys), size));
}

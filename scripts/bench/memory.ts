import {join} from 'node:path';
import {drawSecret} from '../../source/engine/code.js';
import {presets} from '../../source/engine/rules.js';
import {seeded} from '../seeded.js';
import {launch, report, scratch} from './measure.js';

/** On a signal, it collects the garbage and prints what is left. */
const probe =
  'data:text/javascript,process.on("SIGUSR2",()=>{gc();gc();console.log("heap="+process.memoryUsage().heapUsed+";")})';

export async function benchMemory(cli: string): Promise<void> {
  if (process.platform === 'win32') return;
  const session = launch(['--expose-gc', '--import', probe, cli, '--data-dir', join(scratch, 'memory')]);
  const random = seeded(1);

  async function heapAfter(games: number): Promise<number> {
    for (let game = 0; game < games; game++) {
      const guesses = [1, 2, 3].map(() => `${drawSecret(presets.classic, random)}\r\x15`);
      // If a guess happens to win, the first `y` already starts the next game.
      session.type(`${guesses.join('')}gy`);
      await session.see(/Play again/);
      session.type('y');
      await session.see(/Turn 1 of|"y" does nothing/);
    }
    process.kill(session.pid, 'SIGUSR2');
    return Number(/heap=(\d+)/.exec(await session.see(/heap=\d+;/))?.[1]);
  }

  await session.see(/Turn 1/);
  report('Heap after 200 games on the full screen', (await heapAfter(200)) / 2 ** 20, 'MB');
  report('  after 1,000 more', (await heapAfter(1000)) / 2 ** 20, 'MB');
  report('  and another 1,000', (await heapAfter(1000)) / 2 ** 20, 'MB');
  await session.close();
}

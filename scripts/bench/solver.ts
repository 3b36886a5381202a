import {spawnSync} from 'node:child_process';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import type * as Library from '../../source/index.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {environment, percentile, report, timed} from './measure.js';

/** One run of the command: its time in milliseconds, and its peak memory in megabytes. */
async function runCommand(cli: string, args: string): Promise<{time: number; peak: number}> {
  const probe = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  let peak = Number.NaN;
  const time = await timed(() => {
    const {stderr} = spawnSync(process.execPath, ['--import', probe, cli, ...args.split(' ')], {
      env: environment,
    });
    peak = Number(stderr) / 1024;
  });
  return {time, peak};
}

export async function benchSolver(cli: string): Promise<void> {
  const proof = await runCommand(cli, 'solve --prove');
  report('solve --prove, classic', proof.time, 'ms');
  report('  peak memory', proof.peak, 'MB', 200);

  const largest = ['', ' 123456=0A2B', ' 123456=0A2B 778899=1A1B 001122=1A0B', ' 000000=0A0B'];
  const estimates = [];
  for (const clues of largest) estimates.push(await runCommand(cli, `solve --length 6 --repeats${clues}`));
  report(
    'Estimate on the largest rules, whole command, worst',
    Math.max(...estimates.map(({time}) => time)),
    'ms',
    500,
  );
  report('  peak memory', Math.max(...estimates.map(({peak}) => peak)), 'MB', 200);

  const library: typeof Library = await import(pathToFileURL(join(dirname(cli), 'index.js')).href);
  const {classic} = library.presets;
  const random = seeded(1);
  const [hints, reviews]: number[][] = [[], []];
  for (let warmUp = 0; warmUp < 10; warmUp++) library.review(classic, humanGame(classic, random));
  for (let games = 0; games < 1000; games++) {
    const clues = humanGame(classic, random);
    for (const turn of clues.keys()) {
      hints.push(
        await timed(() => library.solve(classic, clues.slice(0, turn), {turnsLeft: classic.turns - turn})),
      );
    }
    reviews.push(await timed(() => library.review(classic, clues)));
  }
  report(`Hint, 99th percentile of ${hints.length} in 1,000 games`, percentile(hints, 0.99), 'ms', 100);
  report('  worst', percentile(hints, 1), 'ms');
  report('Review, 99th percentile', percentile(reviews, 0.99), 'ms', 1000);
  report('  worst', percentile(reviews, 1), 'ms');
}

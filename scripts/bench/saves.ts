import {execFileSync} from 'node:child_process';
import {mkdtempSync} from 'node:fs';
import {join} from 'node:path';
import {environment, report, scratch} from './measure.js';
import {timeStarts} from './response.js';

/** Games that have a cost, so that the first `stats` has reviews to make and to keep. */
async function benchProgress(cli: string): Promise<void> {
  const args = [cli, '--data-dir', join(scratch, 'graded')];
  const game = '1234\n5678\n9012\n3456\n7890\n1357\n2468\n9753\nnew\n';
  execFileSync(process.execPath, [...args, '--json'], {
    input: game.repeat(1000),
    env: environment,
    stdio: ['pipe', 'ignore'],
  });
  const stats = [{args: [...args, 'stats'], shows: /Latest games/}];
  report('stats with 1,000 graded games, the first time', (await timeStarts(stats, 1))[0], 'ms');
  report('  after that', (await timeStarts(stats, 5))[0], 'ms', 1000);
}

/** A new data folder with 10,000 finished games. */
export function crowdedFolder(cli: string): string {
  const folder = mkdtempSync(join(scratch, 'crowded-'));
  execFileSync(process.execPath, [cli, '--data-dir', folder, '--json'], {
    input: '1234\n5678\n9012\n3456\n7890\ngive up\nnew\n'.repeat(10_000),
    env: environment,
    stdio: ['pipe', 'ignore'],
  });
  return folder;
}

export async function benchSaves(cli: string): Promise<void> {
  await benchProgress(cli);
  const [empty, full] = [join(scratch, 'empty'), crowdedFolder(cli)].map((folder) => [
    cli,
    '--data-dir',
    folder,
  ]);
  const [usual, crowded, usualDaily, crowdedDaily] = await timeStarts(
    [empty, full, [...empty, 'daily'], [...full, 'daily']].map((args) => ({
      args,
      shows: /Turn 1/,
    })),
  );
  report('First frame with 10,000 saved games', crowded / usual, 'x usual', 1.2);
  report('  of the daily', crowdedDaily / usualDaily, 'x usual', 1.2);
  const [stats] = await timeStarts([{args: [...full, 'stats'], shows: /10,0\d\d games/}], 5);
  report('stats with 10,000 saved games', stats, 'ms', 2000);
}

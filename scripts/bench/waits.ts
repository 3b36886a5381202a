// The longest waits that there are, each as a share of one `solve --prove` in the same run.

import {spawnSync} from 'node:child_process';
import {join} from 'node:path';
import {allFits} from '../../source/engine/clues.js';
import {levels} from '../../source/engine/modes.js';
import type {Rules} from '../../source/engine/rules.js';
import {difficulties} from '../../source/engine/steps.js';
import type {SolverRequest} from '../../source/requests/requests.js';
import {respond} from '../../source/requests/respond.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {environment, median, percentile, report, scratch, timed} from './measure.js';

const largest: Rules = {length: 6, digits: '0-9', repeats: true, turns: 99};

export async function benchWaits(cli: string): Promise<void> {
  const run = (args: string, input = ''): Promise<number> =>
    timed(() =>
      spawnSync(process.execPath, [cli, ...args.split(' '), '--json'], {
        input,
        env: environment,
        maxBuffer: Infinity,
      }),
    );
  const proof = await run('solve --prove');
  const share = (what: string, time: number, target = 0.5): void =>
    report(what, time / proof, 'x proof', target);
  report('solve --prove', proof, 'ms');

  for (const level of difficulties) {
    const times: number[] = [];
    for (let count = 0; count < 20; count++)
      times.push(await run(`puzzle --level ${level} --length 6 --repeats`));
    share(`Puzzle of 6 digits with repeats, ${level}: median of 20`, median(times));
    share('  95th percentile', percentile(times, 0.95), 1);
  }

  const orders = allFits({...largest, digits: '0-5', repeats: false}, []).slice(0, 64);
  const noughts = allFits({...largest, digits: '0-1'}, []).map((guess) => `${guess}=0A0B`);
  const flags = '--length 6 --repeats --turns 99';
  share(
    'Review of 64 orders of six digits',
    await run(`review ${flags} --secret 889977 ${orders.join(' ')}`),
    1,
  );
  share('Review of 64 guesses of 0 and 1', await run(`review ${flags} -`, noughts.join('\n')), 1.5);

  const slowest: Record<string, number> = {};
  const random = seeded(1);
  for (let game = 0; game < 5; game++) {
    const clues = humanGame({...largest, turns: 12}, random);
    const board = {rules: largest, strict: false, given: 0, clues};
    const requests = clues.flatMap(({guess}, turn): SolverRequest[] => {
      const position = {...board, clues: clues.slice(0, turn), turnsLeft: largest.turns - turn};
      return [
        {...position, type: 'hint', told: [], noted: []},
        {...position, type: 'advice'},
        {...position, type: 'answer', guess},
        ...levels.map((level) => ({...position, type: 'guess' as const, level})),
      ];
    });
    for (const request of [
      ...requests,
      {...board, type: 'retry'} as const,
      {...board, type: 'review' as const, boards: [clues]},
    ])
      slowest[request.type] = Math.max(
        slowest[request.type] ?? 0,
        await timed(() => respond(request, random)),
      );
  }
  for (const [type, time] of Object.entries(slowest))
    share(`Largest rules, slowest request for: ${type}`, time);

  const folder = `--data-dir ${join(scratch, 'waits')}`;
  await run(folder, '1234\n5678\n9012\n3456\n7890\n1357\n2468\n9753\nnew\n'.repeat(10_000));
  share('stats with 10,000 graded games, the first time', await run(`stats ${folder}`));
  share('  after that', await run(`stats ${folder}`));
}

import {spawnSync} from 'node:child_process';
import {allFits} from '../../source/engine/clues.js';
import {presets} from '../../source/engine/rules.js';
import {environment, report, timed} from './measure.js';

/** Every guess of six of these digits. */
function guessesOf(digits: string): string[] {
  return allFits({...presets.classic, length: 6, digits, repeats: true}, []);
}

const outs = (guesses: string[]): string => guesses.map((guess) => `${guess}=0A0B\n`).join('');
const repeating = (count: number): string =>
  `${outs(new Array<string>(count - 1).fill('000000'))}000000=1A0B`;

/** Lists of clues that are as large, or as awkward, as the limits allow. Each is the whole command. */
export async function benchLists(cli: string): Promise<void> {
  const poor = guessesOf('0-1')
    .map((guess) => `${guess}=0A0B`)
    .join('\n');
  const lists: [name: string, command: string, input: string][] = [
    ['100 clues that repeat, then a contradiction', 'solve', repeating(100)],
    ['  10,000 of them', 'solve', repeating(10_000)],
    [
      '4,096 different clues that tell nothing new, and one wrong',
      'solve',
      `${outs(guessesOf('0-3'))}000000=1A0B`,
    ],
    ['A line of 490,000 combining marks', 'solve', `1${'\u0323\u0301'.repeat(245_000)}`],
    ['A line of 990,000 commas', 'solve', `1234${','.repeat(990_000)}x`],
    ['Review of 64 poor six-digit guesses', 'review', poor],
  ];
  for (const [name, command, input] of lists) {
    const time = await timed(() =>
      spawnSync(process.execPath, [cli, command, '-', '--repeats'], {input, env: environment}),
    );
    report(name, time, 'ms', command === 'solve' ? 2000 : undefined);
  }
}

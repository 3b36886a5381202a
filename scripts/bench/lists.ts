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
  const lists: [name: string, input: string][] = [
    ['100 clues that repeat, then a contradiction', repeating(100)],
    ['  10,000 of them', repeating(10_000)],
    ['4,096 different clues that tell nothing new, and one wrong', `${outs(guessesOf('0-3'))}000000=1A0B`],
    ['A line of 490,000 combining marks', `1${'\u0323\u0301'.repeat(245_000)}`],
    ['A line of 990,000 commas', `1234${','.repeat(990_000)}x`],
    [
      '10,000 posted lines with bullets and labels',
      '* Clue 1: **1-2-3-4** (one digit is right, but misplaced)!\n'.repeat(10_000),
    ],
    ['250,000 titles', 'abc\n'.repeat(249_990) + repeating(1)],
  ];
  for (const [name, input] of lists) {
    const time = await timed(() =>
      spawnSync(process.execPath, [cli, 'solve', '-', '--repeats'], {input, env: environment}),
    );
    report(name, time, 'ms', 2000);
  }
}

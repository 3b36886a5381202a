import {spawnSync} from 'node:child_process';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {type Code, drawSecret, parseCode, type Random} from '../../source/engine/code.js';
import type * as Library from '../../source/index.js';
import {seeded} from '../seeded.js';
import {environment, percentile, report, timed} from './measure.js';

/** A person's next guess: one that fits, any at all, or the last with a small change. */
function humanGuess({presets, possibleSecrets}: typeof Library, clues: Library.Clue[], random: Random): Code {
  const habit = random(4);
  const last = clues.at(-1)?.guess;
  if (!last || habit === 0) return drawSecret(presets.classic, random);
  if (habit > 1) {
    const fits = possibleSecrets(presets.classic, clues);
    return fits[random(fits.length)];
  }
  const digits = [...last];
  const [one, other] = [random(4), random(4)];
  const changed =
    one === other
      ? digits.with(one, `${random(10)}`)
      : digits.with(one, digits[other]).with(other, digits[one]);
  return changed.join('');
}

function humanGame(library: typeof Library, random: Random): Library.Clue[] {
  const secret = drawSecret(library.presets.classic, random);
  const clues: Library.Clue[] = [];
  while (clues.length < 8 && clues.at(-1)?.guess !== secret) {
    const guess = humanGuess(library, clues, random);
    const isPlayable =
      parseCode(library.presets.classic, guess).ok && clues.every((clue) => clue.guess !== guess);
    if (isPlayable) clues.push({guess, score: library.score(secret, guess)});
  }
  return clues;
}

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
  for (let warmUp = 0; warmUp < 10; warmUp++) library.review(classic, humanGame(library, random));
  for (let games = 0; games < 1000; games++) {
    const clues = humanGame(library, random);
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

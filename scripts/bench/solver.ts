import assert from 'node:assert';
import {spawnSync} from 'node:child_process';
import {dirname, join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {drawSecret} from '../../source/engine/code.js';
import {score} from '../../source/engine/score.js';
import type * as Library from '../../source/index.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {environment, median, percentile, report, timed} from './measure.js';

/** One run of the command: its time in milliseconds, and its peak memory in megabytes. */
async function runCommand(cli: string, args: string): Promise<{time: number; peak: number}> {
  const probe = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
  let peak = Number.NaN;
  const time = await timed(() => {
    const {stderr} = spawnSync(process.execPath, ['--import', probe, cli, ...args.split(' ')], {
      env: environment,
      stdio: ['ignore', 'ignore', 'pipe'],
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

  const endgame = await runCommand(cli, 'review --length 6 --secret 246985 306142 750832 246958 246985');
  report('Review of a 6-digit game, whole command', endgame.time, 'ms');
  report('  peak memory', endgame.peak, 'MB', 200);

  const library: typeof Library = await import(pathToFileURL(join(dirname(cli), 'index.js')).href);
  await benchGames(library, 'Classic', library.presets.classic, 1000);
  await benchGames(library, 'No leading zero', {...library.presets.classic, leadingZero: false}, 1500);
  await benchEndgames(library);
}

/** One game in five begins by reordering its first guess, up to five times. */
async function benchGames(
  {solve, review}: typeof Library,
  name: string,
  rules: Library.Rules,
  slowestHint: number,
): Promise<void> {
  const random = seeded(1);
  const [hints, reviews]: number[][] = [[], []];
  for (let warmUp = 0; warmUp < 10; warmUp++) review(rules, humanGame(rules, random));
  for (let games = 0; games < 1000; games++) {
    const clues = humanGame(rules, random, games % 5 === 0 ? 1 + random(5) : 0);
    for (const turn of clues.keys())
      hints.push(await timed(() => solve(rules, clues.slice(0, turn), {turnsLeft: rules.turns - turn})));
    // Another game, so that the review gains nothing from the hints.
    const other = humanGame(rules, random, games % 5 === 0 ? 1 + random(5) : 0);
    reviews.push(await timed(() => review(rules, other)));
  }
  report(`${name}: hint, median of ${hints.length} in 1,000 games`, median(hints), 'ms', 20);
  report('  99th percentile', percentile(hints, 0.99), 'ms', 250);
  report('  worst', percentile(hints, 1), 'ms', slowestHint);
  report('  whole review, 99th percentile', percentile(reviews, 0.99), 'ms');
  report('  worst', percentile(reviews, 1), 'ms', 1.5 * slowestHint);
}

/** Every position of 60 games that is promised an exact hint. */
async function benchEndgames({presets, solve, possibleSecrets}: typeof Library): Promise<void> {
  const six = {...presets.long, length: 6};
  const kinds: [string, Library.Rules, boolean, number][] = [
    ['Strict classic', presets.classic, true, Infinity],
    ['Strict Mastermind', presets.mastermind, true, Infinity],
    ['Strict, 5 digits', presets.long, true, 100],
    ['Strict, 6 digits', six, true, 100],
    ['Endgame of 5 digits', presets.long, false, 30],
    ['Endgame of 6 digits', six, false, 20],
  ];
  for (const [name, rules, strict, most] of kinds) {
    const random = seeded(1);
    const times: number[] = [];
    for (let games = 0; games < 60; games++) {
      const secret = drawSecret(rules, random);
      const clues: Library.Clue[] = [];
      for (let fits = possibleSecrets(rules); fits.length > 1; fits = possibleSecrets(rules, clues)) {
        const ask = (): void =>
          assert(solve(rules, clues, {strict, turnsLeft: rules.turns - clues.length}).exact);
        if (fits.length <= most) times.push(await timed(ask));
        const guess = fits[random(fits.length)];
        clues.push({guess, score: score(secret, guess)});
      }
    }
    report(`${name}: hint, worst of ${times.length}`, percentile(times, 1), 'ms', 1000);
  }
  // Near misses leave numbers that are hard to tell apart. These are the slowest that a wide search found.
  const nearMisses: [Library.Rules, Library.Clue[]][] = [
    [presets.long, [{guess: '35278', score: '4A0B'}]],
    [
      six,
      [
        {guess: '843726', score: '3A3B'},
        {guess: '874209', score: '0A4B'},
      ],
    ],
  ];
  for (const [rules, clues] of nearMisses)
    report(
      `Hardest known endgame of ${rules.length} digits`,
      await timed(() => solve(rules, clues)),
      'ms',
      1000,
    );
}

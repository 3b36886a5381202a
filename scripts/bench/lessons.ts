import {spawnSync} from 'node:child_process';
import {setTimeout as sleep} from 'node:timers/promises';
import {range} from '../../source/engine/arrays.js';
import {encodeChallenge} from '../../source/engine/challenge.js';
import {presets} from '../../source/engine/rules.js';
import {humanGame} from '../human-games.js';
import {seeded} from '../seeded.js';
import {environment, launch, median, percentile, report, timed} from './measure.js';
import {timeStarts} from './response.js';
import {crowdedFolder} from './saves.js';

// What the coach makes a player wait for.

const thinkingTime = 500;

/** From the last Enter of a classic game until its lesson shows, and a hint that is asked right after a guess. */
export async function benchLessons(cli: string): Promise<void> {
  const [bare] = await timeStarts([{args: ['-p', '1'], shows: /1/}]);
  const random = seeded(1);
  const games = range(1, 40)
    .map(() => humanGame(presets.classic, random))
    .filter((clues) => clues.length > 2 && clues.at(-1)?.score === '4A0B')
    .slice(0, 15);
  const crowded = ['--data-dir', crowdedFolder(cli)];
  const [lessons, regulars, hints]: number[][] = [[], [], []];
  for (const clues of games) {
    const guesses = clues.map(({guess}) => guess);
    const args = [cli, '--secret', guesses[guesses.length - 1]];
    const code = encodeChallenge({
      rules: presets.classic,
      strict: false,
      secret: guesses[guesses.length - 1],
    });
    const waitForLesson = (call: string[]): Promise<number> =>
      waitAfter(call, guesses.slice(0, -1), `${guesses.at(-1)}\r`, /Well played|Every guess|Turn \d: /);
    lessons.push(await waitForLesson(args));
    regulars.push(await waitForLesson([cli, 'play', code, ...crowded]));
    hints.push(await waitAfter(args, guesses.slice(0, 1), 'h', /[Rr]ow \d|Try \d/));
  }
  report('Last Enter until the lesson, median of 15 games', median(lessons) / bare, 'x bare');
  report('  worst', percentile(lessons, 1) / bare, 'x bare');
  report('  median with 10,000 saved games', median(regulars) / bare, 'x bare');
  report('A hint 50 ms after the first guess, median', median(hints) / bare, 'x bare');

  const input = `${'1234\n5678\n1290\n3456\n7890\n2468\n1357\n9876\ny\n'.repeat(40)}`;
  for (const flag of ['--plain', '--json']) {
    const times = [];
    for (let round = 0; round < 5; round++)
      times.push(await timed(() => spawnSync(process.execPath, [cli, flag], {input, env: environment})));
    report(`40 piped games, ${flag}`, median(times) / bare, 'x bare');
  }
}

async function waitAfter(args: string[], guesses: string[], keys: string, shows: RegExp): Promise<number> {
  const session = launch(args);
  await session.see(/Turn 1/);
  await sleep(2 * thinkingTime);
  for (const guess of guesses) {
    session.type(`${guess}\r`);
    await sleep(keys === 'h' ? 50 : thinkingTime);
  }
  await session.see(/(?:)/);
  const time = await timed(() => {
    session.type(keys);
    return session.see(shows);
  });
  await session.close();
  return time;
}

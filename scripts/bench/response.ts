// How quickly the installed command starts and answers keys, in multiples of a bare Node from the same run.
import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {setTimeout as sleep} from 'node:timers/promises';
import {launch, median, report, type Session, scratch, timed} from './measure.js';

export type Start = Readonly<{args: () => string[]; typed?: string; shows: RegExp}>;

/** The median time of each start, taking turns so that all meet the same load. */
export async function timeStarts(starts: Start[], rounds = 21): Promise<number[]> {
  const times = starts.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, {args, typed, shows}] of starts.entries()) {
      const began = performance.now();
      const session = launch(args());
      if (typed) session.type(typed);
      await session.see(shows);
      times[index].push(performance.now() - began);
      await session.close();
    }
  }
  return times.map(median);
}

async function timeEchoes(session: Session, count: number): Promise<{time: number; bytes: number}> {
  const times: number[] = [];
  let bytes = 0;
  for (let index = 0; index < count; index++) {
    const [key, echo] = index % 2 === 0 ? ['7', /› 7/] : ['\x7f', /› (?!7)/];
    times.push(
      await timed(async () => {
        session.type(key);
        bytes = Math.max(bytes, Buffer.byteLength(await session.see(echo)));
      }),
    );
    await sleep(15);
  }
  return {time: median(times), bytes};
}

/** In clock ticks, usually a hundredth of a second each. */
function cpuUsedBy(pid: number): number {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ');
  return Number(fields[11]) + Number(fields[12]);
}

export async function benchResponse(cli: string): Promise<void> {
  let folders = 0;
  const game = (...flags: string[]): string[] => [
    cli,
    '--data-dir',
    join(scratch, `start-${folders++}`),
    ...flags,
  ];
  const [bare, full, line] = await timeStarts([
    {args: () => ['-p', '1'], shows: /1/},
    {args: () => game(), typed: '1234\r', shows: /1 2 3 4 +\dA\dB/},
    {args: () => game('--plain'), typed: '1234\r', shows: /1234 +\dA\dB/},
  ]);
  report('Bare Node (node -p 1)', bare, 'ms');
  report('Launch until a typed-ahead guess is scored, full screen', full / bare, 'x bare', 8);
  report('The same in line mode', line / bare, 'x bare', 3);

  const session = launch(game('--secret', '5608'));
  await session.see(/Turn 1/);
  await sleep(2000);
  const quiet = await timeEchoes(session, 60);
  report('Key to echo, median', quiet.time / bare, 'x bare', 0.3);

  session.type('0123');
  await session.see(/› 0123/);
  session.type('\r');
  const scored = await session.see(/scored/);

  // Four poor guesses leave a large position that the book does not hold.
  session.type('0132\r1023\r1032\rh');
  await session.see(/Thinking/);
  const busy = await timeEchoes(session, 10);
  // This fails if the solver had finished before the keys did.
  await session.see(/proven best/);
  report('Key to echo while the solver works, median', busy.time / bare, 'x bare', 0.3);
  report('Output for a digit or Backspace, most', quiet.bytes, 'bytes', 400);
  report('  for the Enter that scores a guess', Buffer.byteLength(scored), 'bytes');

  if (process.platform === 'linux') {
    await sleep(15_000);
    const [ticks, output] = [cpuUsedBy(session.pid), session.unread()];
    await sleep(5000);
    report('Waiting for 5 s: CPU', cpuUsedBy(session.pid) - ticks, 'ticks', 0);
    report('Waiting for 5 s: output', session.unread().length - output.length, 'bytes', 0);
  }
  await session.close();
}

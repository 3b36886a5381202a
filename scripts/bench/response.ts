// How quickly the installed command starts and answers keys, in multiples of a bare Node from the same run.
import {readFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {launch, median, report, type Session, timed} from './measure.js';

export type Start = Readonly<{args: string[]; typed?: string; shows: RegExp; size?: [number, number]}>;

/** The median time of each start, taking turns so that all meet the same load. */
export async function timeStarts(starts: Start[], rounds = 21): Promise<number[]> {
  const times = starts.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, {args, typed, shows, size}] of starts.entries()) {
      const began = performance.now();
      const session = launch(args, size);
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

const sizes: [number, number][] = [
  [80, 24],
  [160, 50],
];

export async function benchResponse(cli: string): Promise<void> {
  const [bare, line, ...full] = await timeStarts([
    {args: ['-p', '1'], shows: /1/},
    {args: [cli, '--plain'], typed: '1234\r', shows: /1234 +\dA\dB/},
    ...sizes.flatMap((size) =>
      // Once in 5,040 launches the guess is the secret.
      [[cli], [cli, '--turns', '8']].map((args) => ({
        args,
        typed: '1234\r',
        shows: /Turn 2|Solved/,
        size,
      })),
    ),
  ]);
  report('Bare Node (node -p 1)', bare, 'ms');
  report('Launch until a typed-ahead guess is scored, line mode', line / bare, 'x bare', 3);
  for (const [index, size] of sizes.entries()) {
    report(`${size.join('x')}: the same on the full screen`, full[2 * index] / bare, 'x bare', 8);
    report('  with a flag', full[2 * index + 1] / bare, 'x bare', 8);
    await benchKeys(launch([cli, '--secret', '5608'], size), bare);
  }
  await benchLargeTally(launch([cli, ...'--length 6 --turns 20 --secret 560893'.split(' ')]), bare);
}

async function benchLargeTally(session: Session, bare: number): Promise<void> {
  await session.see(/Turn 1/);
  session.type(
    '123457 157982 267013 734891 471926 890127 365271 912734 748215 027349 c'.replaceAll(' ', '\r'),
  );
  await session.see(/needs/);
  // The solver reviews those rows meanwhile.
  await sleep(10_000);
  await session.see(/(?:)/);
  report(
    'Key to echo with the tally, six places and ten rows',
    (await timeEchoes(session, 30)).time / bare,
    'x bare',
    0.6,
  );
  await session.close();
}

async function benchKeys(session: Session, bare: number): Promise<void> {
  await session.see(/Turn 1/);
  await sleep(2000);
  // The rest of the first frame is no key's doing.
  await session.see(/(?:)/);
  const quiet = await timeEchoes(session, 60);
  report('  key to echo, median', quiet.time / bare, 'x bare', 0.3);

  // The pegs take 240 ms to come after each of these, and the keys come within that. Each has a 7 to light up.
  const moving: number[] = [];
  for (const [index, guess] of ['1237', '1579', '2670', '7348', '4719'].entries()) {
    session.type(`${guess}\r`);
    await session.see(new RegExp(`Turn ${index + 2}`));
    moving.push((await timeEchoes(session, 6)).time);
    await sleep(500);
  }
  await session.see(/(?:)/);
  const lit = await timeEchoes(session, 30);
  report('  key to echo, lighting five rows, median', lit.time / bare, 'x bare', 0.3);
  session.type('c');
  await session.see(/needs/);
  await sleep(500);
  await session.see(/(?:)/);
  const tallied = await timeEchoes(session, 30);
  report('  the same with the tally on', tallied.time / bare, 'x bare', 0.3);
  report('  output for a digit or Backspace, most', Math.max(quiet.bytes, lit.bytes), 'bytes', 4000);
  report('  key to echo during an animation, median', median(moving) / bare, 'x bare', 0.3);

  if (process.platform === 'linux') {
    // V8 shrinks its heap some time in the first 40 seconds of quiet.
    await sleep(45_000);
    const [ticks, output] = [cpuUsedBy(session.pid), session.unread()];
    await sleep(5000);
    report('  waiting for 5 s: CPU', cpuUsedBy(session.pid) - ticks, 'ticks', 0);
    report('  waiting for 5 s: output', session.unread().length - output.length, 'bytes', 0);
  }
  await session.close();
}

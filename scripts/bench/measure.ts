import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {spawn} from '@lydell/node-pty';

/** Extra certificates double the start of Node, and have nothing to do with the game. */
const {NODE_EXTRA_CA_CERTS: _, ...inherited} = process.env;
export const scratch = join(tmpdir(), `1a2b-bench-${process.pid}`);

export const environment = {...inherited, LC_ALL: 'en_US.UTF-8'} as Record<string, string>;

export function percentile(values: number[], share: number): number {
  return values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];
}

export function median(values: number[]): number {
  return percentile(values, 0.5);
}

export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function report(what: string, value: number, unit: string, target?: number): void {
  const verdict = target === undefined ? '' : `${value <= target ? 'within' : 'OVER'} ${target}`;
  const figure = value >= 100 || Number.isInteger(value) ? value.toFixed(0) : value.toFixed(2);
  console.log(`${what.padEnd(58)} ${figure.padStart(8)} ${unit.padEnd(7)} ${verdict}`);
}

export type Session = Readonly<{
  pid: number;
  type(keys: string): void;
  /** Resolves with the output since the last call, once it matches, escape sequences aside. */
  see(pattern: RegExp): Promise<string>;
  unread(): string;
  close(): Promise<void>;
}>;

let launches = 0;

/** Node in a real pseudo-terminal. */
export function launch(args: string[], [cols, rows] = [80, 24]): Session {
  // A home of its own, so that every launch starts a new game and none touches a real one.
  const home = join(scratch, `home-${launches++}`);
  const env = {...environment, HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home};
  const child = spawn(process.execPath, args, {name: 'xterm-256color', cols, rows, env});
  const ended = new Promise<void>((resolve) => child.onExit(() => resolve()));
  let output = '';
  let check = (): void => {};
  child.onData((data) => {
    output += data;
    check();
  });
  return {
    pid: child.pid,
    type: (keys) => child.write(keys),
    unread: () => output,
    see: (pattern) =>
      new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error(`${pattern} never came`)), 30_000);
        check = (): void => {
          if (!pattern.test(output.replace(/\x1b\[[\d;?]*\w/g, ''))) return;
          clearTimeout(timer);
          resolve(output);
          output = '';
          check = (): void => {};
        };
        check();
      }),
    close() {
      child.kill('SIGKILL');
      return ended;
    },
  };
}

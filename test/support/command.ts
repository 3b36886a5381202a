import {spawn, spawnSync} from 'node:child_process';
import {closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync} from 'node:fs';
import {devNull, tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import {createInterface} from 'node:readline';
import {Readable, Writable} from 'node:stream';
import {onTestFinished, vi} from 'vitest';
import {main} from '../../source/cli/main.js';

export const cli = resolve('dist/cli.js');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), '1a2b-test-'));
  onTestFinished(() => rmSync(folder, {recursive: true, force: true, maxRetries: 5}));
  return folder;
}

/** English, and a home of its own, so that no test can touch a real data folder. */
export function environment(extra = {}) {
  const home = scratchFolder();
  const {PATH, SystemRoot} = process.env;
  const homes = {HOME: home, XDG_DATA_HOME: home, LOCALAPPDATA: home, USERPROFILE: home};
  return {PATH, SystemRoot, LANG: 'en_US.UTF-8', TERM: 'xterm-256color', ...homes, ...extra};
}

let latestRun = Promise.resolve();

/** The command, in this process. Runs take turns, since each has the environment to itself. */
export function run(args, input = '', env = {}) {
  latestRun = latestRun.catch(() => {}).then(() => runAlone(args, input, environment(env)));
  return latestRun;
}

async function runAlone(args, input, env) {
  const output = {stdout: '', stderr: ''};
  const [stdout, stderr] = Object.keys(output).map(
    (name) =>
      new Writable({
        write(chunk, _, done) {
          output[name] += chunk;
          done();
        },
      }),
  );
  const stdin = Object.assign(Readable.from([input].flat().map((chunk) => Buffer.from(chunk))), {
    fd: openSync(devNull),
  });
  for (const name of new Set([...Object.keys(process.env), ...Object.keys(env)])) vi.stubEnv(name, env[name]);
  try {
    const {status, complaint = ''} = await main(args, {stdin, stdout, stderr, on() {}}, env);
    return {status, stdout: output.stdout, stderr: output.stderr + complaint};
  } finally {
    vi.unstubAllEnvs();
    closeSync(stdin.fd);
  }
}

/** The built command, in a process of its own. */
export function runBuilt(args, input = '', env = {}) {
  const {status, stdout, stderr} = spawnSync(process.execPath, [cli, ...args], {
    input,
    env: environment(env),
    encoding: 'utf8',
  });
  return {status, stdout, stderr};
}

export async function runJson(args, input = '', env = {}, runner = run) {
  const {stdout} = await runner([...args, '--json'], Array.isArray(input) ? input.join('\n') : input, env);
  return stdout
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

/** A data folder, and ways to call the command on it. */
export function player(runner = run) {
  const folder = scratchFolder();
  const flags = ['--data-dir', folder];
  return {
    folder,
    flags,
    play: (args, lines, env) => runJson([...args, ...flags], lines, env, runner),
    stats: async () => (await runJson(['stats', ...flags]))[0],
    contents: () => Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(file, 'utf8')])),
  };
}

export const guessesIn = (events) => eventsNamed('scored', events).map(({guess}) => guess);
export const warningsIn = (events) => eventsNamed('notice', events).slice(0, -1);

export function eventsNamed(name, events) {
  return events.filter(({event}) => event === name);
}

/** A game in JSON that stays open, to be played a line at a time. */
export function converse(args) {
  const child = spawn(process.execPath, [cli, ...args, '--json'], {env: environment()});
  const lines = createInterface({input: child.stdout})[Symbol.asyncIterator]();
  const closed = new Promise((done) => child.on('close', done));
  onTestFinished(() => void child.kill('SIGKILL'));
  return {
    send: (line) => child.stdin.write(`${line}\n`),
    async next(...names) {
      for (;;) {
        const event = JSON.parse((await lines.next()).value);
        if (names.includes(event.event)) return event;
      }
    },
    kill: () => child.kill('SIGKILL') && closed,
  };
}

export function filesIn(folder) {
  return readdirSync(folder, {recursive: true})
    .filter((path) => path.endsWith('.json'))
    .map((path) => join(folder, path));
}

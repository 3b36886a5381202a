import {spawn, spawnSync} from 'node:child_process';
import {mkdtempSync, readdirSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import {createInterface} from 'node:readline';
import {onTestFinished} from 'vitest';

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

export function run(args, input = '', env = {}) {
  const {status, stdout, stderr} = spawnSync(process.execPath, [cli, ...args], {
    input,
    env: environment(env),
    encoding: 'utf8',
  });
  return {status, stdout, stderr};
}

export function runJson(args, input = '', env = {}) {
  const lines = Array.isArray(input) ? input.join('\n') : input;
  return run([...args, '--json'], lines, env)
    .stdout.split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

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

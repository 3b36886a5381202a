import {execSync, spawnSync} from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import {tmpdir} from 'node:os';
import {join, resolve} from 'node:path';
import {afterAll, beforeAll, expect, test} from 'vitest';
import manifest from '../../package.json';
import {noticesOf} from '../../scripts/notices.js';
import {environment, scratchFolder} from '../support/command.js';
import {openTerminal} from '../support/terminal.js';

const project = mkdtempSync(join(tmpdir(), '1a2b-package-'));
const installed = join(project, 'node_modules', '1a2b');

beforeAll(() => {
  // Packed from a copy with no scripts, since building again would pull dist/ from under the other tests.
  const copy = join(project, 'copy');
  for (const path of ['dist', 'readme.md', 'license']) cpSync(path, join(copy, path), {recursive: true});
  writeFileSync(join(copy, 'package.json'), JSON.stringify({...manifest, scripts: {}}));
  const tarball = execSync('npm pack --silent ./copy', {cwd: project, encoding: 'utf8'}).trim();
  execSync(`npm install --silent --offline --no-audit --prefix . ./${tarball}`, {cwd: project});
});

afterAll(() => rmSync(project, {recursive: true, force: true}));

function runModule(source) {
  writeFileSync(join(project, 'example.mjs'), source);
  return spawnSync(process.execPath, ['example.mjs'], {cwd: project, env: environment(), encoding: 'utf8'});
}

/** A file of the bundle, and all that it imports before it runs. */
function loadedBy(file) {
  const text = readFileSync(join(installed, 'dist', file), 'utf8');
  return (
    text + [...text.matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g)].map(([, next]) => loadedBy(next)).join('')
  );
}

test('it installs alone, under 1.5 MB, with the notices of what it bundles', () => {
  expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual([
    '1a2b',
  ]);
  const sizes = readdirSync(installed, {recursive: true})
    .map((path) => statSync(join(installed, path)))
    .filter((file) => file.isFile())
    .map(({size}) => size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_500_000);
  const notices = readFileSync(join(installed, 'dist', 'notices.txt'), 'utf8');
  for (const name of ['ink', 'react', 'ink-text-input', 'meow', 'yoga-layout', 'yargs-parser'])
    expect(notices).toMatch(new RegExp(`^${name} \\d.*\n(.+\n)*\n(.*\n){1,8}Permission`, 'm'));
  expect(notices).toContain(readFileSync('node_modules/es-toolkit/NOTICE', 'utf8').trim());
  for (const [, name] of readFileSync('node_modules/meow/build/licenses.md', 'utf8').matchAll(
    /^Name: (.*)/gm,
  ))
    expect(notices).toContain(`\n${name} `);
});

test('a bundled package with no licence text fails the build', () => {
  const folder = join(scratchFolder(), 'node_modules', 'bare');
  mkdirSync(folder, {recursive: true});
  writeFileSync(join(folder, 'package.json'), '{"name":"bare","version":"1.0.0","license":"MIT"}');
  expect(() => noticesOf([join(folder, 'index.js')])).toThrow('bare is bundled, but has no licence text');
});

test.skipIf(process.platform === 'win32')(
  'the installed command plays, with hints from its thread',
  async () => {
    const game = openTerminal(join(project, 'node_modules', '.bin', '1a2b'), []);
    game.type('h');
    await game.shows('the best guess');
    expect(game.output).not.toContain('failed');
  },
);

test('neither the library nor line mode loads Ink or React', () => {
  const fullScreen = readdirSync(join(installed, 'dist')).find((name) => name.startsWith('run-'));
  expect(loadedBy(fullScreen)).toMatch(/ink-box/);
  for (const entry of ['index.js', 'cli.js'])
    expect(/ink-box|react\.transitional/.test(loadedBy(entry))).toBe(false);
});

test("the manual's example prints what its comments say, and has types", () => {
  const [, example] = /```js\n(.*?)```/s.exec(readFileSync('docs/scripting.md', 'utf8'));
  const promised = [...example.matchAll(/\/\/ => (.*)/g)].map(([, line]) => `${line}\n`);
  expect(promised.length).toBeGreaterThan(3);
  expect(runModule(example)).toMatchObject({stdout: promised.join(''), stderr: ''});

  writeFileSync(join(project, 'typed.mts'), `${example}\n// @ts-expect-error\nscore(1234, 1563);\n`);
  const flags = ['--noEmit', '--strict', '--module', 'nodenext', 'typed.mts'];
  expect(
    spawnSync(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags], {
      cwd: project,
      encoding: 'utf8',
    }),
  ).toMatchObject({stdout: '', status: 0});
});

test('the library has the promised names, and refuses what makes no sense', () => {
  const {stdout} = runModule(`
    import * as library from '1a2b';
    console.log(Object.keys(library).join());
    const {classic} = library.presets;
    const calls = [
      () => library.score('123', '1234'),
      () => library.solve({...classic, length: 9}),
      () => library.possibleSecrets(classic, [{guess: '1123', score: '0A0B'}]),
      () => library.review(classic, [{guess: '1234', score: '0A0B'}, {guess: '1243', score: '1A0B'}]),
    ];
    for (const call of calls) try { call(); } catch (error) { console.log(error.name); }
  `);
  expect(stdout).toBe(
    `drawSecret,parseCode,possibleSecrets,presets,review,score,solve\n${'RangeError\n'.repeat(4)}`,
  );
});

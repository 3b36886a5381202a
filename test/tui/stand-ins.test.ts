import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import xterm from '@xterm/headless';
import {build} from 'esbuild';
import {expect, test} from 'vitest';
import {libraryOptions, standIns} from '../../scripts/libraries.js';
import {range} from '../../source/engine/arrays.js';
import {languages} from '../../source/match/settings.js';
import {size} from '../support/app.js';
import {scratchFolder} from '../support/command.js';
import {scenes, stage} from '../support/scenes.js';

const entry = `
  export {App} from './source/tui/app.js';
  export {createControls} from './source/tui/hooks/use-controls.js';
  export {mountInk} from './source/tui/terminal/ink-bridge.js';
  export {createElement} from 'react';
`;

async function bundled(alias) {
  const outfile = join(scratchFolder(), 'screens.mjs');
  const options = {...libraryOptions, plugins: [], alias, outfile};
  await build({
    ...options,
    stdin: {contents: entry, resolveDir: '.'},
    bundle: true,
    splitting: false,
    format: 'esm',
    platform: 'node',
    external: [...options.external, './devtools.js'],
  });
  const {App, createControls, mountInk, createElement} = await import(pathToFileURL(outfile).href);
  return (store, size) => {
    let frame = '';
    const ink = mountInk(
      createElement(App, {store, controls: createControls(store), window: size}),
      (drawn) => {
        frame ||= drawn;
      },
    );
    ink.unmount();
    return frame;
  };
}

/** What a terminal makes of a frame: each cell's character and style. */
async function cellsOf(frame, {width: columns, height: rows}) {
  const terminal = new xterm.Terminal({cols: columns, rows, allowProposedApi: true, convertEol: true});
  await new Promise((done) => terminal.write(frame, done));
  const traits = [
    'getFgColor',
    'getBgColor',
    'isBold',
    'isDim',
    'isInverse',
    'isUnderline',
    'isStrikethrough',
  ];
  return range(0, rows - 1).map((row) =>
    range(0, columns - 1)
      .map((column) => terminal.buffer.active.getLine(row).getCell(column))
      .map((cell) => `${cell.getChars() || ' '}${traits.map((trait) => cell[trait]())}`)
      .join('|'),
  );
}

test('every kind of screen is the same with the stand-ins as with the real libraries, cell by cell', async () => {
  const [lean, real] = await Promise.all([bundled(standIns), bundled({})]);
  for (const [index, name] of Object.keys(scenes).entries()) {
    const {store} = await stage(name, {language: languages[index % languages.length]});
    const window = [size(80, 24), size(120, 30), size(40, 12)][Math.floor(index / languages.length) % 3];
    const frame = real(store, window);
    expect(frame).toContain('\x1b[38;5;32m');
    expect(await cellsOf(lean(store, window), window), name).toEqual(await cellsOf(frame, window));
  }
});

test('some screens keep their styles as they were last approved', async () => {
  const drawLean = await bundled(standIns);
  const frames = [];
  for (const name of [
    'notes',
    'hint',
    'won',
    'clash',
    'solution',
    'review',
    'menu',
    'options',
    'stats',
    'versus',
    'help',
  ]) {
    const {store} = await stage(name);
    frames.push(drawLean(store, size(80, 24)), drawLean(store, size(120, 30)));
  }
  const legible = frames.join('\n\n').replace(/\x1b\[0;?([\d;]*)m/g, '{$1}');
  await expect(`${legible}\n`).toMatchFileSnapshot('../fixtures/screens/styles.txt');
});

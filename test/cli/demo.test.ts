import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {expect, test} from 'vitest';
import {demoScenes} from '../../source/cli/demo-script.js';
import {filesIn, runJson, scratchFolder} from '../support/command.js';
import {openGame} from '../support/terminal.js';

/** An environment in which the demo's pauses are a tenth as long. */
function hurried() {
  const file = join(scratchFolder(), 'hurry.cjs');
  writeFileSync(
    file,
    `const timers = require('timers/promises'); const {setTimeout} = timers;
    timers.setTimeout = (time, value) => setTimeout(time / 10, value);
    require('module').syncBuiltinESMExports();`,
  );
  return {NODE_OPTIONS: `--require ${JSON.stringify(file)}`, CI: 'true'};
}

test('the demo shows a reasoned hint, a win, its lesson and a duel, ends by itself and saves nothing', async () => {
  const folder = scratchFolder();
  const demo = openGame(['demo', '--data-dir', folder], {env: hurried()});
  expect(await demo.ended()).toMatchObject({exitCode: 0});
  expect(demo.output).toMatch(/Rows 1 and 2 together[\s\S]*You win![\s\S]*could not be[\s\S]*Computer/);
  expect(filesIn(folder)).toEqual([]);
});

test('line mode plays the same script', () => {
  const events = runJson(['demo'], '', hurried());
  const typed = demoScenes.flatMap(({entry}) => entry ?? []).filter((entry) => entry !== '4071');
  expect(events.filter(({by}) => by === 'human').map(({guess}) => guess)).toEqual(typed);
  expect(events.map(({event}) => event).join(' ')).toMatch(/hint .*end review start/);
});

test('any key stops it', async () => {
  const demo = await openGame(['demo', '--lang', 'zh']).shows('按任意键');
  demo.type('5');
  expect(await demo.ended()).toMatchObject({exitCode: 0});
  expect(demo.output).not.toContain('你赢了');
});

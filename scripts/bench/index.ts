// Measures the packed build against its targets. Name some parts to run only those: npm run bench -- solver

import {execSync} from 'node:child_process';
import {mkdirSync, readdirSync, rmSync, statSync} from 'node:fs';
import {join} from 'node:path';
import {benchDeductions} from './deductions.js';
import {benchGuessHints} from './hints.js';
import {benchLessons} from './lessons.js';
import {benchLevels} from './levels.js';
import {benchLists} from './lists.js';
import {report, scratch} from './measure.js';
import {benchMemory} from './memory.js';
import {benchResponse} from './response.js';
import {benchSaves} from './saves.js';
import {benchSolver} from './solver.js';
import {benchTips} from './tips.js';
import {benchWaits} from './waits.js';

const parts: Record<string, (cli: string) => Promise<void> | void> = {
  response: benchResponse,
  memory: benchMemory,
  saves: benchSaves,
  lists: benchLists,
  waits: benchWaits,
  solver: benchSolver,
  hints: benchGuessHints,
  lessons: benchLessons,
  deductions: benchDeductions,
  levels: benchLevels,
  tips: benchTips,
};

mkdirSync(scratch);
try {
  // Packing builds first.
  const tarball = execSync(`npm pack --silent --pack-destination "${scratch}"`, {encoding: 'utf8'}).trim();
  execSync(`npm install --silent --prefix . ./${tarball}`, {cwd: scratch});
  const installed = join(scratch, 'node_modules', '1a2b');
  const files = readdirSync(installed, {recursive: true, encoding: 'utf8'}).map((path) =>
    statSync(join(installed, path)),
  );
  report(
    'Installed size',
    files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0) / 1e6,
    'MB',
    1.5,
  );
  const chosen = process.argv.slice(2);
  for (const [name, bench] of Object.entries(parts)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(`\n${name}`);
    await bench(join(installed, 'dist', 'cli.js'));
  }
} finally {
  rmSync(scratch, {recursive: true, force: true});
}

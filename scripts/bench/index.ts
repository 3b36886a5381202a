// Measures the packed build against its targets. Name some parts to run only those: npm run bench -- solver

import {execSync} from 'node:child_process';
import {mkdirSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {benchDeductions} from './deductions.js';
import {benchLevels} from './levels.js';
import {scratch} from './measure.js';
import {benchMemory} from './memory.js';
import {benchResponse} from './response.js';
import {benchSaves} from './saves.js';
import {benchSolver} from './solver.js';

const parts: Record<string, (cli: string) => Promise<void> | void> = {
  response: benchResponse,
  memory: benchMemory,
  saves: benchSaves,
  solver: benchSolver,
  deductions: benchDeductions,
  levels: benchLevels,
};

mkdirSync(scratch);
try {
  // Packing builds first.
  const tarball = execSync(`npm pack --silent --pack-destination "${scratch}"`, {encoding: 'utf8'}).trim();
  execSync(`npm install --silent --prefix . ./${tarball}`, {cwd: scratch});
  const chosen = process.argv.slice(2);
  for (const [name, bench] of Object.entries(parts)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.log(`\n${name}`);
    await bench(join(scratch, 'node_modules', '1a2b', 'dist', 'cli.js'));
  }
} finally {
  rmSync(scratch, {recursive: true, force: true});
}

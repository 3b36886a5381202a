// Bundles the command, the solver's thread and the library into dist/, with the notices of what they hold.

import {execFileSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import {build} from 'esbuild';
import {libraryOptions} from './libraries.js';
import {noticesOf} from './notices.js';

/** Names and source maps, for a stack trace or a profiler. */
const isReadable = process.argv.includes('--readable');

// Not `rmSync`, which some versions of Node for Windows die in if the path has Chinese in it.
await rm('dist', {recursive: true, force: true});

const {metafile} = await build({
  entryPoints: {cli: 'cli.tsx', worker: 'source/system/solver/worker.ts', index: 'source/index.ts'},
  outdir: 'dist',
  bundle: true,
  // Line mode never loads Ink, and the solver and its book load only for a question.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  minify: !isReadable,
  sourcemap: isReadable,
  legalComments: 'none',
  ...libraryOptions,
});

const bundled = Object.values(metafile.outputs).flatMap(({inputs}) => Object.keys(inputs));
writeFileSync('dist/notices.txt', noticesOf(bundled));

const declare = [
  '--ignoreConfig',
  '--declaration',
  '--emitDeclarationOnly',
  '--noCheck',
  '--strict',
  '--module',
  'preserve',
];
execFileSync(
  process.execPath,
  ['node_modules/typescript/bin/tsc', 'source/index.ts', ...declare, '--outDir', 'dist/types'],
  {stdio: 'inherit'},
);

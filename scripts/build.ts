// Bundles the command, the solver's thread and the library into dist/, with the notices of what they hold.

import {execFileSync} from 'node:child_process';
import {readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {rm} from 'node:fs/promises';
import {join} from 'node:path';
import {build, type Metafile} from 'esbuild';
import {libraryOptions} from './libraries.js';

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

function noticesOf({outputs}: Metafile): string {
  const files = Object.values(outputs).flatMap(({inputs}) => Object.keys(inputs));
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].sort().map((folder) => {
    const {name, version, license, author} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    const text = file ? readFileSync(join(folder, file), 'utf8') : `Copyright (c) ${author?.name ?? author}`;
    return `${name} ${version} (${license})\n\n${text.trim()}\n`;
  });
  return notices.join(`\n${'-'.repeat(72)}\n\n`);
}

writeFileSync('dist/notices.txt', noticesOf(metafile));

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

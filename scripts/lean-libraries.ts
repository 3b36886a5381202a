// Makes the bundled libraries start and draw faster. docs/development.md says what each step is worth.
import {readFileSync} from 'node:fs';
import {resolve} from 'node:path';
import type {Plugin} from 'esbuild';

/** Libraries for any text at all, where the game's own text needs a few lines. */
const standIns: Record<string, string> = {
  'string-width': 'scripts/stand-ins/string-width.ts',
  '@alcalzone/ansi-tokenize': 'scripts/stand-ins/ansi-tokenize.ts',
};

/** What Ink imports for things that the game does itself, or never does. */
const unusedByInk: Record<string, string> = {
  './devtools.js': '',
  './ErrorOverview.js': 'export default () => null',
  'cli-cursor': 'export default {show() {}, hide() {}}',
  'is-in-ci': 'export default false',
  'patch-console': 'export default undefined',
  'signal-exit': 'export default () => () => {}',
  'terminal-size': 'export default undefined',
};

/** The build fails if a new version of a library no longer has the text. */
const edits: [file: RegExp, text: string, replacement: string][] = [
  // These two caches never forget, and so grow with every game.
  [/ink.build.measure-text\.js$/, 'cache.set(text, dimensions);', ''],
  [/ink.build.wrap-text\.js$/, 'cache[cacheKey] = wrappedText;', ''],
  // A segmenter is slow to make, and needed only for a row that is too long.
  [
    /slice-ansi.tokenize-ansi\.js$/,
    "new Intl.Segmenter(undefined, {granularity: 'grapheme'})",
    '{segment: (text) => new Intl.Segmenter().segment(text)}',
  ],
  // meow would load a list of licences, to tidy a package.json that it is not asked to read.
  [/meow.build.dependencies\.js$/, 'requireNormalize();', '() => {};'],
];

export const leanLibraries: Plugin = {
  name: 'lean-libraries',
  setup(build) {
    build.onResolve({filter: /./}, ({path, importer}) => {
      if (path in standIns) return {path: resolve(standIns[path])};
      return path in unusedByInk && /node_modules.ink./.test(importer)
        ? {path, namespace: 'unused'}
        : undefined;
    });
    build.onLoad({filter: /./, namespace: 'unused'}, ({path}) => ({contents: unusedByInk[path]}));
    for (const [filter, text, replacement] of edits) {
      build.onLoad({filter}, ({path}) => {
        const source = readFileSync(path, 'utf8');
        if (!source.includes(text)) throw new Error(`${path} no longer has "${text}"`);
        return {contents: source.replace(text, replacement)};
      });
    }
  },
};

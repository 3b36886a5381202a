// The few ways in which the bundle differs from the libraries. docs/development.md says what each is worth.
import {readFileSync} from 'node:fs';
import type {BuildOptions, Plugin} from 'esbuild';

/** Libraries for any text at all, where the game's own text needs a few lines. */
export const standIns: Record<string, string> = {
  'string-width': './scripts/stand-ins/string-width.ts',
  '@alcalzone/ansi-tokenize': './scripts/stand-ins/ansi-tokenize.ts',
};

/** Two caches of Ink's never forget, and so grow with every game. */
const cacheWrites: [file: RegExp, line: string][] = [
  [/ink.build.measure-text\.js$/, 'cache.set(text, dimensions);'],
  [/ink.build.wrap-text\.js$/, 'cache[cacheKey] = wrappedText;'],
];

/** Removes those writes, and fails the build if an upgrade has left any change with nothing to apply to. */
const checkedChanges: Plugin = {
  name: 'checked-changes',
  setup(build) {
    const unapplied = new Set(cacheWrites.map(([, line]) => line));
    for (const [filter, line] of cacheWrites) {
      build.onLoad({filter}, ({path}) => {
        const source = readFileSync(path, 'utf8');
        if (source.includes(line)) unapplied.delete(line);
        return {contents: source.replace(line, '')};
      });
    }
    build.onEnd(({metafile}) => {
      const libraries = Object.entries(metafile?.inputs ?? {}).filter(([file]) =>
        file.includes('node_modules'),
      );
      const imported = libraries.flatMap(([, {imports}]) => imports.map(({path}) => `./${path}`));
      for (const file of Object.values(standIns)) if (!imported.includes(file)) unapplied.add(file);
      const yoga = libraries.filter(([file]) => file.includes('yoga-layout'));
      if (!yoga.some(([file]) => readFileSync(file, 'utf8').includes('typeof fetch'))) unapplied.add('fetch');
      return {errors: [...unapplied].map((change) => ({text: `No longer applies: ${change}`}))};
    });
  },
};

export const libraryOptions = {
  alias: standIns,
  // Without `fetch`, Yoga decodes its WebAssembly itself, and Node's HTTP client is never loaded.
  define: {fetch: 'undefined', 'process.env.NODE_ENV': '"production"'},
  // Ink imports this only when it is asked for React's developer tools.
  external: ['react-devtools-core', 'ws'],
  // Some of Ink's dependencies are CommonJS, and load Node's own modules.
  banner: {
    js: 'import {createRequire as __createRequire} from "node:module";const require=__createRequire(import.meta.url);',
  },
  plugins: [checkedChanges],
  metafile: true,
} satisfies BuildOptions;

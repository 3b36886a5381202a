import {readdirSync, readFileSync} from 'node:fs';
import {dirname, join, sep} from 'node:path';
import {expect, test} from 'vitest';

/** What each folder of the source may import: other folders, and libraries. */
const allowed = {
  engine: '',
  lists: 'engine d3-dsv',
  solver: 'engine',
  coach: 'engine solver',
  requests: 'engine solver coach',
  library: 'engine',
  match: 'engine solver coach valibot',
  state: 'engine lists solver coach requests match',
  i18n: 'engine solver coach requests match state',
  text: 'engine solver coach requests match state i18n string-width',
  system: 'engine solver coach requests match state node signal-exit',
  line: 'engine lists solver coach requests match state i18n text system node @exodus/bytes/encoding-lite.js',
  tui: 'engine lists solver coach requests match state i18n text system node ink ink-text-input react chalk ansi-escapes string-width',
  cli: 'engine lists solver coach requests match state i18n text system line tui node .. meow string-width',
  'index.ts': 'engine solver coach library',
};

const files = readdirSync('source', {recursive: true}).filter((file) => /\.tsx?$/.test(file));

test('each folder imports only what it may', () => {
  const trespasses = files.flatMap((file) => {
    const [folder] = file.split(sep);
    return [...readFileSync(join('source', file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g)]
      .map(([, path]) => (path[0] === '.' ? join(dirname(file), path).split(sep)[0] : path.split(':')[0]))
      .filter((name) => name !== folder && !allowed[folder].split(' ').includes(name))
      .map((name) => `${file} imports ${name}`);
  });
  expect(trespasses).toEqual([]);
});

test('no file imports a module twice', () => {
  const twice = files.filter((file) =>
    /^import [^;]*( from '[^']+';)[\s\S]*^import [^;]*\1/m.test(readFileSync(join('source', file), 'utf8')),
  );
  expect(twice).toEqual([]);
});

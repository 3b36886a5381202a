import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

// The licences of all that the bundle holds.

type Notice = Readonly<{name: string; version: string; license: string; text: string}>;

/** For the packages that these files belong to. It throws if one has no text. */
export function noticesOf(files: string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].sort().flatMap((folder) => [ownNotice(folder), ...innerNotices(folder)]);
  // Packages with the very same text share it.
  return [...new Set(notices.map(textOf))]
    .map((text) => {
      const holders = notices.filter((notice) => textOf(notice) === text);
      return `${holders.map(({name, version, license}) => `${name} ${version} (${license})\n`).join('')}\n${text}\n`;
    })
    .join(`\n${'-'.repeat(72)}\n\n`);
}

function ownNotice(folder: string): Notice {
  const {name, version, license} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder)
    .filter((each) => /^(licen[cs]e|notice)/i.test(each))
    .sort();
  return {
    name,
    version,
    license,
    text: files.map((file) => readFileSync(join(folder, file), 'utf8').trim()).join('\n\n'),
  };
}

/** meow comes with its own dependencies bundled, and lists them in this file. */
function innerNotices(folder: string): Notice[] {
  const list = join(folder, 'build', 'licenses.md');
  if (!existsSync(list)) return [];
  return readFileSync(list, 'utf8')
    .split(/\n---\n+(?=Name: )/)
    .map((entry) => {
      const field = (label: string): string => new RegExp(`^${label}: (.*)`, 'm').exec(entry)?.[1] ?? '';
      const text = entry.split('License Text:\n===\n').at(1) ?? '';
      return {name: field('Name'), version: field('Version'), license: field('License'), text: text.trim()};
    });
}

/** A few packages ship no text, and ours is in `licences/`. */
function textOf({name, text}: Notice): string {
  if (text) return text;
  const ours = join('scripts', 'licences', `${name}.txt`);
  if (!existsSync(ours)) throw new Error(`${name} is bundled, but has no licence text. Put it in ${ours}.`);
  return readFileSync(ours, 'utf8').trim();
}

import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {flagNames, spell, subcommandNames, usageOf} from '../source/cli/flags.js';
import {english} from '../source/i18n/en/index.js';
import {commands} from '../source/state/commands.js';
import {contextOf, keyCommands} from '../source/state/context.js';
import {command} from '../source/state/state.js';
import {labelsOf} from '../source/tui/components/key-bar.js';
import {draw, size} from './support/app.js';
import {run} from './support/command.js';
import {scenes, stage} from './support/scenes.js';

const pages = [
  'readme.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];
const read = (page) => readFileSync(page, 'utf8');
const codeIn = (text) => [...text.matchAll(/`([^`]+)`/g)].map(([, code]) => code);

/** The cells of the table under a heading, without its own two heading rows. */
function tableOf(page, heading) {
  const section = read(page).split(`\n## ${heading}\n`)[1].split('\n## ')[0];
  const rows = section.split('\n').filter((line) => line.startsWith('|'));
  return rows.slice(2).map((row) =>
    row
      .slice(2, -2)
      .split(' | ')
      .map((cell) => cell.replaceAll('\\|', '|')),
  );
}

test('--help lists every command and flag, and the readme every command that plays or answers', async () => {
  const {stdout} = await run(['--help']);
  for (const part of [...subcommandNames.map(usageOf), ...flagNames.map(spell)])
    expect(stdout).toContain(part);
  for (const name of subcommandNames.filter((each) => each !== 'help'))
    expect(read('readme.md')).toContain(`\`${`1a2b ${name}`.trim()}`);
});

test("it lists line mode's words", () => {
  const listed = tableOf('docs/scripting.md', 'Words').flatMap(([, words]) => codeIn(words));
  expect(listed.sort()).toEqual(commands.flatMap(({words}) => words).sort());
});

test.each(Object.keys(scenes))('the help of %s lists every key that works there', async (name) => {
  const session = await stage(name);
  const labels = keyCommands(session.state()).map(
    (command) => labelsOf(command.name, contextOf(session.state()), english.messages)[1],
  );
  if (contextOf(session.state()) === 'help') return expect(labels).toContain('go back');
  session.store.dispatch(command('help'));
  let pages = '';
  for (let page = 0; page < 3; page++) {
    pages += draw(session, size(120, 30));
    await session.press('down');
  }
  for (const label of labels) expect(pages).toContain(label);
});

test.each(pages)('%s names only real commands and flags, and its links lead somewhere', (page) => {
  const calls = codeIn(read(page).replace(/```.*?```/gs, '')).filter((code) =>
    /^(1a2b |--(?!global))/.test(code),
  );
  for (const call of calls) {
    expect(subcommandNames).toContain(/^1a2b ([a-z]+)/.exec(call)?.[1] ?? '');
    expect(flagNames.map(spell)).toEqual(expect.arrayContaining(call.match(/--[a-z-]+/g) ?? []));
  }
  const links = [...read(page).matchAll(/(?:\]\(|src=")([^)"#]*)(?:#([^)]+))?/g)];
  expect(links.length).toBeGreaterThan(0);
  for (const [, path, anchor] of links) {
    const target = path ? join(dirname(page), path) : page;
    expect(existsSync(target), target).toBe(true);
    if (anchor) expect(read(target).toLowerCase()).toContain(`# ${anchor.replaceAll('-', ' ')}\n`);
  }
});

test('its sample of line mode is what the command prints', async () => {
  const sample = /```console\n\$ printf '(.*?)' \| 1a2b (.*?)\n(.*?)```/s;
  const [, input, flags, output] = sample.exec(read('docs/scripting.md'));
  expect((await run(flags.split(' '), input.replaceAll('\\n', '\n'))).stdout).toBe(output);
});

test.each(pages)('no command in %s has a comment after it, which zsh would take for arguments', (page) => {
  const blocks = [...read(page).matchAll(/```(?:sh|console)\n(.*?)```/gs)].map(([, block]) => block);
  const inline = codeIn(read(page).replace(/```.*?```/gs, ''));
  expect([...blocks, ...inline].filter((code) => /(^|\s)#/.test(code))).toEqual([]);
});

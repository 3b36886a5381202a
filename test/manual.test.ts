import {existsSync, readdirSync, readFileSync} from 'node:fs';
import {dirname, join} from 'node:path';
import {expect, test} from 'vitest';
import {flagNames, flagValues, spell, subcommandNames, usageOf} from '../source/cli/flags.js';
import {commands, commandsIn} from '../source/state/commands.js';
import {run} from './support/command.js';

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

const firstColumnOf = (page, heading) => tableOf(page, heading).flatMap(([cell]) => codeIn(cell));

test('the manual lists every command and flag, and no other', () => {
  expect(firstColumnOf('docs/playing.md', 'Commands')).toEqual(subcommandNames.map(usageOf));
  expect(firstColumnOf('docs/playing.md', 'Flags')).toEqual(
    flagNames.map((flag) => `${spell(flag)} ${flagValues[flag]}`.trim()),
  );
});

test("it lists line mode's words", () => {
  expect(firstColumnOf('docs/scripting.md', 'Words').sort()).toEqual(
    commands.flatMap(({words}) => words).sort(),
  );
});

test('it lists the keys of every screen', () => {
  const rowOf = {
    guessing: 'Guessing',
    racing: 'Guessing against a friend',
    assisting: 'Guessing in assist',
    solving: 'Solving a puzzle',
    reasoning: 'Its reasoning',
    notes: 'Notes',
    scoring: 'Giving a score',
    telling: 'Telling the number',
    hiding: 'Hiding your number',
    over: 'After a game',
    review: 'Review',
    share: 'Share',
    help: 'Help',
    stats: 'Statistics',
    newChallenge: 'Making a challenge',
    challengeCode: 'Its code',
    enterCode: 'Typing a code',
    menu: 'Menu',
    confirm: 'Asked to confirm',
  };
  const names = {esc: 'escape', '↑': 'up', '↓': 'down', '←': 'left', '→': 'right', '0-9': [...'0123456789']};
  const table = Object.fromEntries(tableOf('docs/playing.md', 'Keys'));
  for (const context of new Set(commands.flatMap(({where}) => where))) {
    const isPlaying = ['guessing', 'racing', 'assisting', 'solving', 'scoring', 'hiding'].includes(context);
    const shared = table.Everywhere + (isPlaying ? table['During any game'] : '');
    const documented = codeIn(shared + table[rowOf[context]]).flatMap((key) => names[key] ?? key);
    const real = commandsIn(context).flatMap(({keys}) => keys);
    // A challenge code may have a Q in it.
    expect(documented.sort(), context).toEqual([...real, ...(context === 'enterCode' ? ['q'] : [])].sort());
  }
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

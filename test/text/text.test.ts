import {readdirSync, readFileSync} from 'node:fs';
// By its name, this would be the stand-in.

import {expect, test} from 'vitest';
import stringWidth from '../../node_modules/string-width/index.js';
import leanWidth from '../../scripts/stand-ins/string-width.js';
import {presets} from '../../source/engine/rules.js';
import {english} from '../../source/i18n/en/index.js';
import {catalogues, languageOf} from '../../source/i18n/index.js';
import {formatCount} from '../../source/i18n/numbers.js';
import {languages} from '../../source/match/settings.js';
import {wrapText} from '../../source/text/columns.js';
import {sanitize} from '../../source/text/format.js';
import {glyphsFor} from '../../source/text/glyphs.js';
import {kindName} from '../../source/text/kinds.js';
import {describeUnsaved} from '../../source/text/problems.js';

test.each([
  ['zh', 'zh-Hans'],
  ['zh_CN', 'zh-Hans'],
  ['zh-Hans-HK', 'zh-Hans'],
  ['zh-tw', 'zh-Hant'],
  ['zh_HK.UTF-8', 'zh-Hant'],
  ['ZH-HANT', 'zh-Hant'],
  ['en_GB.UTF-8', 'en'],
  ['C.UTF-8', undefined],
])('%s means %s', (locale, language) => {
  expect(languageOf(locale)).toBe(language);
});

test('English counts one turn and one guess', () => {
  expect([english.messages.turns(1), english.messages.turns(2)]).toEqual(['1 turn', '2 turns']);
  expect(english.messages.ending.won('7305', 1)).toBe('You found 7305 in 1 guess.');
});

test.each([
  ['ENOSPC', 'the disk is full, ENOSPC'],
  ['EDQUOT', 'the disk is full, EDQUOT'],
  ['EACCES', 'the folder is read-only, EACCES'],
  ['EROFS', 'the folder is read-only, EROFS'],
  ['EIO', 'EIO'],
])('a save that fails with %s says why', (cause, why) => {
  expect(describeUnsaved({what: 'game', folder: 'data', cause}, english.messages)).toBe(
    `Your game was not saved (${why}): data`,
  );
});

test('a kind of game is named with its level and its tags, where it has any', () => {
  const solo = {mode: 'solo', rules: presets.classic, level: null, strict: false, assisted: false};
  const name = (kind) => kindName({...solo, ...kind}, english.messages);
  expect(name({})).toBe('Solo');
  expect(name({mode: 'duel', level: 'perfect'})).toBe('Duel · perfect');
  expect(name({strict: true, assisted: true})).toBe('Solo · strict · assisted');
});

test.each([0, 999, 1000, 1_000_000])('%i is grouped as Intl groups it in every language', (count) => {
  for (const language of languages) expect(formatCount(count)).toBe(count.toLocaleString(language));
});

test('echoed text is short, and holds no control character', () => {
  expect(sanitize(`\x1b[2J\u202e${'x'.repeat(99)}`)).toBe(`[2J${'x'.repeat(18)}...`);
});

test('Chinese wraps between characters, but not before closing punctuation', () => {
  expect(wrapText('数字对，位置 1234 也对。', 7)).toEqual(['数字', '对，位', '置 1234', '也对。']);
});

test("the bundle's measure of width agrees with string-width on everything that the game shows", () => {
  const shown = JSON.stringify([catalogues, glyphsFor({ascii: false})], (_, value) =>
    typeof value === 'function' ? `${value}` : value,
  );
  for (const character of new Set(shown))
    expect([character, leanWidth(character)]).toEqual([character, stringWidth(character)]);
  expect(leanWidth('\x1b[1m猜 1\x1b[22m')).toBe(4);
});

test.each(readdirSync('test/fixtures/sentences').filter((name) => name.includes('.en.')))(
  "in %s, no sentence or clause runs into the next one's digits",
  (name) => {
    const lines = readFileSync(`test/fixtures/sentences/${name}`, 'utf8').split('\n');
    expect(lines.filter((line) => /[a-z] [\d_]+\. [\d_]| (in|out), \d/.test(line))).toEqual([]);
  },
);

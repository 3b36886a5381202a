import {expect, test} from 'vitest';
import {guessHint} from '../../source/coach/guess-hint.js';
import {messagesFor} from '../../source/i18n/index.js';
import {languages} from '../../source/match/settings.js';
import {joined} from '../../source/text/format.js';
import {hintParagraphs} from '../../source/text/hints.js';
import {classic, rulesOf} from '../support/arbitrary.js';
import {cluesOf} from '../support/naive.js';

const positions = [
  ['0123=0A1B 4567=0A2B', 6],
  ['1234=3A0B 1235=3A0B', 6],
  ['1234=3A0B 1235=3A0B', 2],
  ['1234=2A2B 1243=1A3B', 2],
  ['1234=3A0B 1235=3A0B 1236=3A0B 1237=3A0B 1238=3A0B', 4],
  ['682=1A0B 614=0A1B 206=0A2B', 5, rulesOf(3, '0-9')],
  ['01234=0A2B', 9, rulesOf(5, '0-9')],
  ['', 8],
  ['', 8, classic, '7__5'],
  ['1234=0A1B 5678=0A2B', 6, classic, '7__5'],
  ['1234=0A1B 5678=0A2B', 6, classic, '7_35'],
  ['1234=0A1B 5678=0A2B', 6, classic, '7305'],
  ['1234=3A0B 1235=3A0B', 2, classic, '12__'],
  ['1234=3A0B 1235=3A0B', 2, classic, '1236'],
  ['682=1A0B 614=0A1B 206=0A2B', 5, rulesOf(3, '0-9'), '_8_'],
];

test.each(languages)('in %s, hinted guesses read as they were last approved', async (language) => {
  const t = messagesFor({language});
  const lines = positions.map(([text, turnsLeft, rules = classic, draft]) => {
    const clues = cluesOf(text);
    const hint = {
      ...guessHint({rules, clues, turnsLeft, strict: false, draft}),
      isFirst: true,
    };
    return `${text}, ${turnsLeft} left${draft ? `, from ${draft}` : ''}\n${joined(t, hintParagraphs({type: 'advised', ...hint}, {rules, clues}, t))}\n`;
  });
  await expect(lines.join('\n')).toMatchFileSnapshot(`../fixtures/sentences/hints.${language}.txt`);
});

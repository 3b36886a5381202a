import {lazyPattern} from '../engine/notation/lazy-pattern.js';
import {isPegName} from '../engine/notation/vocabulary.js';
import {countWords, rowLabels, scoreLabels, whose} from './vocabulary.js';

// What people put around a clue, which carries no meaning.

const anyNumber = String.raw`\d{1,2}|[一二三四五六七八九十]{1,3}`;
const ordinal = String.raw`\d{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|seventh|eighth`;
// A number is a label only with a mark after it, or it could be the start of the guess.
const lead = lazyPattern(
  [
    `[-–—•·▪◦●+>#|:] ?`,
    `${whose}(?:(?:${ordinal}) )?(?:${rowLabels})(?![a-z]) ?#?(?:(?:${anyNumber})(?:[次行列条條组組]|(?= ?[:.)、]| [-–—] )))?[ .)、]*`,
    String.raw`(?:${anyNumber}|${ordinal}|[a-h])(?:[)、] ?|\. )`,
    `(?:[一二三四五六七八九十]{1,3}|${ordinal})[ .:]`,
  ]
    .map((pattern) => `^(?:${pattern})`)
    .join('|'),
  'iu',
);
const scoreLabel = lazyPattern(
  String.raw`^([\d ,]+?)[ ,;:.=>→⇒➡\ufe0f–—-]*${whose}(?:${scoreLabels})(?![a-z])[ :=是为為]*(?:[-–—] )?`,
  'iu',
);
const longLink = /^(\d{2,6}) ?[-=–—.]{2,}>? ?/;
const splitGuess =
  /^\d(?:(?: ?[-–] ?\d){2,5}(?![\da-z-])[ :=]*|(?:[ ,、]+\d){1,5}(?![个個])(?=\p{Script=Han}))/iu;

/** More than this is never in front of a guess. */
const mostLeads = 6;

/** "Bulls: 1, Cows: 2" and "one bull, two cows" get their counts in front, and in figures. */
function withCountsFirst(text: string): string {
  return text
    .replace(/(?<=\d[ :=,>-]+)([a-z]+)[ :=]*(\d)[ ,;]*([a-z]+)[ :=]*(\d)$/i, (whole, one, a, other, b) =>
      [one, other].every((name) => isPegName(name.toLowerCase())) ? `${a} ${one} ${b} ${other}` : whole,
    )
    .replace(/\b[a-z]+(?= ([a-z]+))/gi, (word, name) => {
      const count = countWords.indexOf(word.toLowerCase());
      return count >= 0 && isPegName(name.toLowerCase()) ? `${count}` : word;
    });
}

/** The line as a plain guess and score. */
export function withoutLayout(line: string): string {
  let text = line
    .replace(/[*_`~“”‘’「」『』]|'(?!s)/g, '')
    .replace(
      /^\s*[([{<【〈《]\s*(\d{1,2}|[a-h一二三四五六七八九十])\s*[)\]}>】〉》](?!\s*[([{<【]\d[)\]}>】])/,
      '$1)',
    )
    // A keycap emoji is a label, unless the guess is written in them too.
    .replace(/^(\d)\ufe0f?\u20e3(?!.*\u20e3)/, '$1)')
    .trim();
  text = text
    .replace(/^[-|:= ]*$/, '')
    .replace(/\(([^()]*)\)|[[\]{}【】|]/g, ' $1 ')
    .replace(/\s+/g, ' ')
    .trim();
  for (let leads = 0; leads < mostLeads; leads++) text = text.replace(lead(), '').trimStart();
  return withCountsFirst(
    text
      .replace(splitGuess, (guess) => `${guess.match(/\d/g)?.join(' ')}: `)
      .replace(scoreLabel(), '$1: ')
      .replace(longLink, '$1: ')
      .replace(/[! ]+$/, ''),
  );
}

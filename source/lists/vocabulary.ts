// The words that people write around their rows, as patterns in lower case.

/** The counts from 0 up. */
export const countWords = ['no', 'one', 'two', 'three', 'four', 'five', 'six'];

/** What may stand before a row's number. */
export const rowLabels =
  'clue|hint|row|turn|guess|try|attempt|round|code|number|no\\.|线索|線索|提示|条件|條件|猜测|猜測|猜|第|#';

/** What may stand between a guess and its score. */
export const scoreLabels =
  'result|scored?|feedback|response|reply|answer|clue|hint|gives|gave|gets|got|has|结果|結果|反馈|回答|得分|提示';

/** What may stand before either kind of label. */
export const whose = '(?:my |your |the )?';

/** What a table's header may call these columns. */
export const guessColumn = new RegExp(`^${whose}(?:guess(?:es|ed)?|猜测|猜測|猜的[数數]字?)$`);
export const scoreColumn = new RegExp(`^${whose}(?:${scoreLabels}|bulls (?:and|&) cow)s?$`);
export const labelColumn = new RegExp(`^(?:${rowLabels}|no)$`);

/** What may stand beside the name of a count. */
export const countFillers = /\b(?:pegs?|count|number of|no\.? of)\b|^#|(?<=[a-z黑白])[数數]量?$/g;

const place = '(?:place|position|spot|location)s?';
const placed = '(?:placed|positioned|located)';
const placeIs = `(?:the|its|their) ${place} (?:is|are) (?:also |both |all )?`;
const inPlace = `(?:(?:in|at) )?(?:(?:the|its|their) )?(?:right|correct|proper) ${place}|in (?:(?:its|their) )?${place}|(?:well|rightly|correctly)[ -]${placed}`;
const [rightInChinese, wrongInChinese] = [
  '(?:正确|正確|猜?[对對])',
  '(?:不正确|不正確|不[对對]|错误?|錯誤?)',
];

/** A word's meaning in a sentence, in the signs of `sentence.ts`. At each point of it, the first that fits is taken. */
export const sentenceWords: [meaning: string, pattern: string][] = [
  // "Digit 2 is right", "2 is right" and 数字2 name a digit, and count nothing.
  [
    '?',
    '(?:digit|number) (?:\\d|two|three|four|five|six)|[02-9] is|(?:号码|號碼|数字|數字) ?[02-9](?! ?[个個])',
  ],
  [
    'M',
    `not (?:${inPlace})|(?:(?:in|at) )?(?:(?:the|a) )?(?:wrong|incorrect|different) ${place}|out of (?:place|position)|elsewhere`,
  ],
  ['M', `${placeIs}(?:wrong|incorrect|not (?:right|correct))`],
  ['P', `${placeIs}(?:right|correct)`],
  ['M', `misplaced|(?:wrong|wrongly|incorrectly|badly)[ -]${placed}|${placed} (?:wrongly|incorrectly|wrong)`],
  [
    'M',
    `位置(?:全部?)?[都也却卻均]?是?${wrongInChinese}|不在${rightInChinese}的?位置上?|在?${wrongInChinese}的位置上?`,
  ],
  [
    'P',
    `${inPlace}|${placed} (?:correctly|well)|位置(?:全部?)?[都也均]?是?${rightInChinese}|在?${rightInChinese}的位置上?`,
  ],
  ['R', `right|correct|in the (?:code|secret)|${rightInChinese}`],
  ['W', `wrong|incorrect|${wrongInChinese}`],
  ['*', 'all|everything|every|全部?都?|都|所有|均'],
  ['B', 'both'],
  ['O', '(?:the )?others|the other(?: one)?|the rest|其[余餘他它]'],
  ['+1', 'another'],
  ['+', '另外?|还有|還有'],
  ['N', '[没沒]有[这這](?=.[个個])'],
  [
    '0',
    'none|nothing|neither|no|zero|0|[没沒]有(?:[一1][个個]|[这這]些|任何)?|[一1][个個](?:数字|數字)?[都也](?:不|[没沒]有?)',
  ],
  ['1', 'one|an?(?= (?:single|digit|number))|[一1] ?[个個]|1'],
  ['2', 'two|[两兩二2] ?[个個]|2'],
  ['3', 'three|[三3] ?[个個]|3'],
  ['4', 'four|[四4] ?[个個]|4'],
  ['5', 'five|[五5] ?[个個]|5'],
  ['6', 'six|[六6] ?[个個]|6'],
  [
    '',
    '(?:of (?:the|these) )?(?:digit|number)s?|of (?:them|these|which)|is|are|and|but|yet|only|just|exactly|single|also|too|it|they|here|there|has|with',
  ],
  [
    '',
    '号码|號碼|数字|數字|而且|并且|並且|但是|可是|不过|不過|其中|它[们們]?|[且但而有只了和的是]|[ ,;.!、。–—-]',
  ],
];

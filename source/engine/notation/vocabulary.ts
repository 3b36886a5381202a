// The words that people write scores and clues in, as patterns in lower case.

/** What each country calls the A's and the B's. A lone `2B` is read by the first. */
export const pegNames = [
  ['a', 'b'],
  ['s|strikes?|스트라이크', 'b|balls?|볼'],
  ['h|hits?|ヒット', 'b|blows?|ブロー'],
  ['eat|イート', 'bite|バイト'],
  ['b|bulls?|б|бык|быка|быков', 'c|cows?|к|коров[аы]?'],
  ['b|blacks?|黑', 'w|whites?|白'],
].map((names) => names.map((name) => new RegExp(`^(${name})$`)));

/** Words that may stand between the two counts of a score, or after one. */
export const scoreFillers = 'and|и|pegs?';

/** Each is a whole score of 0A0B. */
export const noPegs = '0|out|낫싱|아웃';

/** What may stand before a row's number. */
export const rowLabels = 'clue|hint|row|turn|guess|线索|線索|提示|第|#';

const place = '(?:place|position|spot)s?';
const inPlace = `(?:(?:in|at) )?(?:(?:the|its|their) )?(?:right|correct|proper) ${place}|in (?:(?:its|their) )?${place}|(?:well|rightly|correctly)[ -](?:placed|positioned)`;
const [rightInChinese, wrongInChinese] = [
  '(?:正确|正確|猜?[对對])',
  '(?:不正确|不正確|不[对對]|错误?|錯誤?)',
];

/** A word's meaning in a sentence, as one character. At each point of it, the first that fits is taken. */
export const sentenceWords: [meaning: string, pattern: string][] = [
  // "Digit 2 is right" and "2 is right" name a digit, and count nothing.
  ['?', '(?:digit|number) (?:\\d|two|three|four|five|six)|[02-9] is'],
  ['M', `not (?:${inPlace})|(?:(?:in|at) )?(?:(?:the|a) )?(?:wrong|incorrect) ${place}|out of place`],
  [
    'M',
    `misplaced|(?:wrong|wrongly|incorrectly|badly)[ -](?:placed|positioned)|位置[都也却卻]?${wrongInChinese}`,
  ],
  ['P', `${inPlace}|位置[都也]?${rightInChinese}`],
  ['R', `right|correct|${rightInChinese}`],
  ['W', `wrong|incorrect|${wrongInChinese}`],
  ['*', 'all|both|全部?都?|都'],
  ['0', 'none|nothing|neither|no|zero|0|[没沒]有(?:[一1][个個])?'],
  ['1', 'one|another|[一1][个個]|1'],
  ['2', 'two|[两兩二2][个個]|2'],
  ['3', 'three|[三3][个個]|3'],
  ['4', 'four|[四4][个個]|4'],
  ['5', 'five|[五5][个個]|5'],
  ['6', 'six|[六6][个個]|6'],
  ['', '(?:of the )?(?:digit|number)s?|of them|is|are|and|but|only|just|exactly|also|it|they|here'],
  ['', '号码|號碼|数字|數字|而且|并且|並且|但是|其中|[且但而有只了和另]|[ ,;.!、。–—-]'],
];

/** Keys, and what the box then holds. */
export const boxKeys = [
  ['1234 5', '12345'],
  ['1123 enter 5678', '5678'],
  ['7__5 home 7305', '7305'],
  ['1294 left backspace 3', '1234'],
  ['right 5678', '5678'],
  ['4069 home 6', '6069'],
  ['7__5 30', '7305'],
  ['__67 30', '3067'],
  ['7 right right 5 30', '7305'],
  ['__67 3760', '3760'],
  ['__67 376 backspace backspace backspace', '__67'],
  ['0156 end 789', '789'],
  ['0156 end backspace 7', '0157'],
  ['7__5 30 left left 9', '7395'],
  ['1__2 left left 67', '1762'],
  ['7305 left left backspace', '7_05'],
  ['7305 home delete', '_305'],
  ['7 —— —— 5', '7__5'],
  ['7**5', '7__5'],
  ['1123 enter', '1123'],
  ['12345 enter', '12345'],
  ['11234 home delete', '1234'],
  ['1 space 2 space 3 space 5', '1235'],
  ['__67 3 space 7 space 6 space 0', '3760'],
  ['1-2—3-5', '1235'],
];

const sequences = {
  left: '\x1b[D',
  right: '\x1b[C',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  backspace: '\x7f',
  enter: '\r',
  space: ' ',
};

/** What a terminal sends for each of those keys. */
export const sequencesOf = (keys) => keys.split(' ').flatMap((key) => sequences[key] ?? [...key]);

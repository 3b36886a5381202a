/** Keys, and what the box then holds. */
export const boxKeys = [
  ['7__5 3 0 left left 9', '7395'],
  ['1__2 left left 6 7', '1762'],
  ['4069 home 6', '6049'],
  ['7 right right 5', '7__5'],
  ['7__5 3 backspace', '7__5'],
  ['7__5 3 0 9 backspace backspace backspace', '7__5'],
  ['7305 left left backspace', '73_5'],
  ['7_05 home right backspace', '__05'],
  ['7305 home delete', '_305'],
  ['7 —— —— 5', '7__5'],
  ['7**5', '7__5'],
  ['1123 enter', '1123'],
  ['11234 enter', '11234'],
  ['12345 enter', '12345'],
  ['4069 home 1123 enter', '1123'],
  ['11234 home delete', '1234'],
  ['1 space 2 space 3 space 5', '1235'],
  ['1-2—3-5', '1235'],
];

const sequences = {
  left: '\x1b[D',
  right: '\x1b[C',
  home: '\x1b[H',
  delete: '\x1b[3~',
  backspace: '\x7f',
  enter: '\r',
  space: ' ',
};

/** What a terminal sends for each of those keys. */
export const sequencesOf = (keys) => keys.split(' ').flatMap((key) => sequences[key] ?? [...key]);

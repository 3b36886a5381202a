// The real one segments every row and compares sets of styles for every cell, in every frame: most of the
// time that a key takes. The game uses only bold, dim, underline, inverse, strikethrough and a colour of the 16 or the 256.

type Cell = Readonly<{value: string; styles: string | never[]}>;

export function tokenize(line: string): string[] {
  return line.match(/\x1b\[[\d;]+m|[^\x1b]+/g) ?? [];
}

/** For each code that ends a style, the codes that it ends. A colour ends the one before it. */
const endings: Record<string, RegExp> = {22: /^[12]$/, 24: /^4$/, 27: /^7$/, 29: /^9$/, 39: /^3\d/};

/** With the combining marks that follow it. */
const character = /.[\p{Mn}\p{Me}]*/gsu;

export function styledCharsFromTokens(tokens: string[]): Cell[] {
  const cells: Cell[] = [];
  let codes: string[] = [];
  let styles = '';
  for (const token of tokens) {
    if (token[0] === '\x1b') {
      const code = token.slice(2, -1);
      const ended = endings[endings[39].test(code) ? 39 : code];
      codes = [...codes.filter((each) => !ended?.test(each)), ...(code in endings ? [] : [code])];
      styles = codes.map((each) => `;${each}`).join('');
    } else {
      for (const value of token.match(character) ?? []) cells.push({value, styles});
    }
  }
  return cells;
}

export function styledCharsToString(cells: Cell[]): string {
  let text = '';
  let current = '';
  for (const {value, styles} of cells) {
    // Ink's own blank cells have an empty list.
    const wanted = typeof styles === 'string' ? styles : '';
    text += wanted === current ? value : `\x1b[0${wanted}m${value}`;
    current = wanted;
  }
  return current ? `${text}\x1b[0m` : text;
}

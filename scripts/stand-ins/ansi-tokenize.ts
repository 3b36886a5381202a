// The real one segments every row and compares sets of styles for every cell, in every frame: most of the
// time that a key takes. The game uses only bold, dim, underline, inverse, strikethrough and one of the sixteen colours.

type Cell = Readonly<{value: string; styles: string | never[]}>;

export function tokenize(line: string): string[] {
  return line.match(/\x1b\[\d+m|[^\x1b]+/g) ?? [];
}

/** For each code that ends a style, the codes that it ends. */
const endings: Record<string, RegExp> = {
  22: /;[12]\b/g,
  24: /;4\b/g,
  27: /;7\b/g,
  29: /;9\b/g,
  39: /;[39]\d/g,
};

/** With the combining marks that follow it. */
const character = /.[\p{Mn}\p{Me}]*/gsu;

export function styledCharsFromTokens(tokens: string[]): Cell[] {
  const cells: Cell[] = [];
  let styles = '';
  for (const token of tokens) {
    if (token[0] === '\x1b') {
      const code = token.slice(2, -1);
      styles = code in endings ? styles.replace(endings[code], '') : `${styles};${code}`;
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

import stringWidth from 'string-width';

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text))) + text;
}

/** Chinese may break between any two characters, but closing punctuation stays with what it closes. */
const unbreakable =
  /[（「“]?(?:[\u2e80-\u9fff]|(?:[^\s\u2e80-\u9fff\uff00-\uffef]\p{M}*){1,20}|\S)[，。、：；！？）」”]*\s*/gu;

/** wrap-ansi breaks mixed Chinese badly, so this is our own. `width` may differ from line to line, which count from 0. */
export function wrapText(text: string, width: number | ((line: number) => number)): string[] {
  const lines = [''];
  for (const piece of text.match(unbreakable) ?? []) {
    const line = lines[lines.length - 1];
    const room = typeof width === 'number' ? width : width(lines.length - 1);
    if (line !== '' && stringWidth((line + piece).trimEnd()) > room) lines.push(piece);
    else lines[lines.length - 1] = line + piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** Text that is too wide ends in the mark. */
export function shorten(text: string, width: number, mark: string): string {
  if (stringWidth(text) <= width) return text;
  const characters = [...text];
  while (characters.length > 0 && stringWidth(characters.join('') + mark) > width) characters.pop();
  return characters.join('') + mark;
}

/** Lines up cells in columns. `alignment` has a letter for each column: `l` for left, `r` for right. */
export function tabulate(rows: string[][], alignment: string, gap = 2): string[] {
  const widths = [...alignment].map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => (alignment[column] === 'r' ? padStart : padEnd)(cell, widths[column]))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

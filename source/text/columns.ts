import stringWidth from 'string-width';

export function padEnd(text: string, width: number): string {
  return text + ' '.repeat(Math.max(0, width - stringWidth(text)));
}

export function padStart(text: string, width: number): string {
  return ' '.repeat(Math.max(0, width - stringWidth(text))) + text;
}

/** Chinese may break between any two characters, but closing punctuation stays with what it closes. */
const unbreakable =
  /[（「]?(?:[\u2e80-\u9fff]|[^\s\u2e80-\u9fff\uff00-\uffef]{1,36}|\S)[，。、：；！？）」]*\s*/gu;

export function wrapText(text: string, width: number): string[] {
  const lines = [''];
  for (const piece of text.match(unbreakable) ?? []) {
    const line = lines[lines.length - 1];
    if (line !== '' && stringWidth((line + piece).trimEnd()) > width) lines.push(piece);
    else lines[lines.length - 1] = line + piece;
  }
  return lines.map((line) => line.trimEnd());
}

/** Lines up cells in columns. `alignment` has a letter for each column: `l` for left, `r` for right. */
export function tabulate(rows: string[][], alignment: string, gap = 2): string[] {
  const widths = [...alignment].map((_, column) =>
    Math.max(...rows.map((row) => stringWidth(row[column] ?? ''))),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => (alignment[column] === 'r' ? padStart : padEnd)(cell, widths[column]))
      .join(' '.repeat(gap))
      .trimEnd(),
  );
}

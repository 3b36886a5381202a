import stringWidth from 'string-width';
import type {Io} from '../system/io.js';
import {wrapText} from '../text/columns.js';
import {describeWarning} from '../text/problems.js';
import type {Invocation} from './invocation.js';

/** The answer of a command that plays no game. Notices go to standard error, to keep JSON to one object. */
export function printAnswer({flags, folder, t, io}: Invocation, json: object, lines: string[]): void {
  for (const warning of folder?.takeWarnings() ?? []) io.stderr.write(`${describeWarning(warning, t)}\n`);
  const {isTTY, columns} = io.stdout;
  const shown = isTTY && columns > 0 ? lines.flatMap((line) => wrapLine(line, columns)) : lines;
  io.stdout.write(`${flags.json ? JSON.stringify(json) : shown.join('\n')}\n`);
}

/** Between words, keeping its indent. A command stays one line, to be copied. */
function wrapLine(line: string, width: number): string[] {
  if (stringWidth(line) <= width || /^ *1a2b /.test(line)) return [line];
  const indent = ' '.repeat(line.length - line.trimStart().length);
  return wrapText(line, width - indent.length).map((part) => indent + part);
}

/** On a terminal, long work can say how far it is, in one line that is gone afterwards. */
export function withProgress<Value>(io: Io, work: (show: (text: string) => void) => Value): Value {
  const show = (text: string): void => {
    if (!io.stderr.isTTY || process.env.TERM === 'dumb') return;
    io.stderr.write(`\r${text}`);
    io.stderr.clearLine(1);
  };
  const value = work(show);
  show('');
  return value;
}

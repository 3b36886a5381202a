import ansi from 'ansi-escapes';
import type {Io} from '../system/io.js';
import {describeWarning} from '../text/problems.js';
import type {Invocation} from './invocation.js';

/** The answer of a command that plays no game. Notices go to standard error, to keep JSON to one object. */
export function printAnswer({flags, folder, t, io}: Invocation, json: object, lines: string[]): void {
  for (const warning of folder?.takeWarnings() ?? []) io.stderr.write(`${describeWarning(warning, t)}\n`);
  io.stdout.write(`${flags.json ? JSON.stringify(json) : lines.join('\n')}\n`);
}

/** On a terminal, long work can say how far it is, in one line that is gone afterwards. */
export function withProgress<Value>(io: Io, work: (show: (text: string) => void) => Value): Value {
  const show = (text: string): void => {
    if (io.stderr.isTTY && process.env.TERM !== 'dumb') io.stderr.write(`\r${text}${ansi.eraseEndLine}`);
  };
  const value = work(show);
  show('');
  return value;
}

import {describeWarning} from '../text/describe.js';
import type {Invocation} from './context.js';

/** The answer of a command that plays no game. Notices go to standard error, to keep JSON to one object. */
export function printAnswer({flags, folder, t}: Invocation, json: object, lines: string[]): void {
  for (const warning of folder?.takeWarnings() ?? [])
    process.stderr.write(`${describeWarning(warning, t)}\n`);
  process.stdout.write(`${flags.json ? JSON.stringify(json) : lines.join('\n')}\n`);
}

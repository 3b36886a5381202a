import {describeTrouble} from '../messages/describe.js';
import type {Call} from './call.js';

/** The answer of a command that plays no game. Notices go to standard error, to keep JSON to one object. */
export function printAnswer({flags, folder, t}: Call, json: object, lines: string[]): void {
  for (const trouble of folder.takeTroubles()) process.stderr.write(`${describeTrouble(trouble, t)}\n`);
  process.stdout.write(`${flags.json ? JSON.stringify(json) : lines.join('\n')}\n`);
}

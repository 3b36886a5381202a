import {createServices} from '../../system/services.js';
import {glyphsFor} from '../../text/glyphs.js';
import {statsLines} from '../../text/statistics.js';
import type {Invocation} from '../context.js';
import {printAnswer} from '../output.js';

export async function stats(invocation: Invocation): Promise<void> {
  const statistics = await createServices(invocation.folder).count();
  printAnswer(invocation, statistics, statsLines(statistics, invocation.t, glyphsFor(invocation.settings)));
}

import {statisticsAsJson} from '../../line/json.js';
import {createServices} from '../../system/services.js';
import {solveInline} from '../../system/solver-inline.js';
import {glyphsFor} from '../../text/glyphs.js';
import {statsLines} from '../../text/statistics.js';
import type {Invocation} from '../context.js';
import {printAnswer} from '../output.js';

export async function stats(invocation: Invocation): Promise<void> {
  const statistics = await createServices(invocation.folder).count(solveInline);
  printAnswer(
    invocation,
    statisticsAsJson(statistics),
    statsLines(statistics, invocation.t, glyphsFor(invocation.settings)),
  );
}

import {statisticsAsJson} from '../../line/json-shapes.js';
import {gamesToGrade} from '../../match/progress.js';
import {createServices} from '../../system/services.js';
import {solveInline} from '../../system/solver/inline.js';
import {statsLines} from '../../text/statistics.js';
import type {Invocation} from '../invocation.js';
import {printAnswer} from '../output.js';

export async function stats(invocation: Invocation): Promise<void> {
  const {count, grade} = createServices(invocation.folder);
  const statistics = await count(solveInline);
  const costs = await grade(gamesToGrade(statistics.history), solveInline);
  printAnswer(invocation, statisticsAsJson(statistics, costs), statsLines(statistics, costs, invocation.t));
}

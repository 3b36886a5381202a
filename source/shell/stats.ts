import {glyphsFor} from '../messages/glyphs.js';
import {statsLines} from '../messages/stats-text.js';
import {createWorld} from '../system/world.js';
import type {Call} from './call.js';
import {printAnswer} from './output.js';

export async function stats(call: Call): Promise<void> {
  const statistics = await createWorld(call.folder).count();
  printAnswer(call, statistics, statsLines(statistics, call.t, glyphsFor(call.settings)));
}

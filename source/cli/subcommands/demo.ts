import {normalize} from '../../engine/notation/normalize.js';
import {performInLines} from '../../line/demo.js';
import type {Setup} from '../../match/match.js';
import {Pace} from '../../system/pace.js';
import {createServices} from '../../system/services.js';
import {scriptOf} from '../demo-script.js';
import {badValue, type Invocation} from '../invocation.js';
import {loadFullScreen, wantsLineMode} from './play.js';

const speeds = {least: 0.25, most: 100};

export async function demo(invocation: Invocation): Promise<void> {
  const {flags} = invocation;
  const settings = {...invocation.settings, isDemo: true};
  const pace = new Pace(speedOf(invocation));
  const {game, steps} = await scriptOf(invocation);
  const setup: Setup = {...game, practice: {kind: 'demo'}};
  const services = createServices();
  if (wantsLineMode(invocation))
    return performInLines(
      setup,
      settings,
      services,
      {steps, pace},
      {json: flags.json === true, io: invocation.io},
    );
  const {playFullScreen} = await loadFullScreen(invocation);
  await playFullScreen(setup, settings, services, {steps, pace});
}

function speedOf({flags: {speed: text = '1'}, t}: Invocation): number {
  const speed = Number(/^\s*([\d.]+)x?\s*$/i.exec(normalize(text))?.[1]);
  if (speed >= speeds.least && speed <= speeds.most) return speed;
  throw badValue('speed', text, t.usageError.speed(speeds.least, speeds.most), t);
}

import {setTimeout as sleep} from 'node:timers/promises';
import type {LineSource} from '../../line/reader.js';
import {playInLines} from '../../line/run.js';
import {type Command, commands} from '../../state/commands.js';
import type {Services} from '../../state/store.js';
import {createServices} from '../../system/services.js';
import type {Invocation} from '../context.js';
import {demoGames, demoScenes, type Scene} from '../demo-script.js';
import {loadFullScreen, wantsLineMode} from './play.js';

/** In milliseconds. */
const keyTime = 170;

/** Each scene as keys on the full screen, or as a line. */
async function* perform(inputsOf: (scene: Scene) => readonly string[]): AsyncGenerator<string> {
  for (const scene of demoScenes) {
    for (const input of inputsOf(scene)) yield await sleep(keyTime, input);
    await sleep(scene.pause);
  }
}

function commandOf(scene: Scene): Command | undefined {
  return commands.find(({name}) => name === scene.command);
}

export async function demo(invocation: Invocation): Promise<void> {
  const {flags, settings} = invocation;
  const games = [...demoGames];
  const unsaved = createServices();
  const services: Services = {...unsaved, open: (setup) => unsaved.open(games.shift() ?? setup, false)};

  if (wantsLineMode(invocation)) {
    const lines = perform((scene) =>
      scene.entry ? [scene.entry] : (commandOf(scene)?.words.slice(-1) ?? []),
    );
    const input: LineSource = {
      next: () => lines.next().then(({value}) => value && {text: value, tooLong: false}),
    };
    await playInLines(demoGames[0], settings, services, {json: flags.json === true, input});
  } else {
    const keys = perform((scene) =>
      scene.entry ? [...scene.entry, 'enter'] : (commandOf(scene)?.keys ?? []),
    );
    const {playFullScreen} = await loadFullScreen(invocation);
    await playFullScreen(demoGames[0], settings, services, keys);
  }
}

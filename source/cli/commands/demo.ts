import {setTimeout as sleep} from 'node:timers/promises';
import type {LineSource} from '../../line/reader.js';
import {playInLines} from '../../line/run.js';
import {classicSetup, type Setup} from '../../match/match.js';
import {createServices} from '../../system/services.js';
import type {Invocation} from '../context.js';
import {loadFullScreen, wantsLineMode} from './play.js';

const setup: Setup = {...classicSetup, secret: '7305', practice: true};

/** Keys to type, and then a pause for reading, in milliseconds. */
const scenes: [keys: string, pause: number][] = [
  ['', 1500],
  ['1 2 3 4 enter', 1500],
  ['5 6 7 7 enter', 1500],
  ['backspace 8 enter', 1200],
  ['1 2 9 0 enter', 1200],
  ['h', 2500],
  ['tab 1 x 2 x tab', 1200],
  ['h', 1800],
  ['enter', 1800],
  ['7 3 0 5 enter', 2800],
  ['r', 5000],
  ['down', 3500],
  ['q', 0],
];

/** The same game, for line mode. */
const lines = ['1234', '5677', '5678', '1290', 'hint', 'hint', '3057', '7305', 'review'];

async function* keys(): AsyncGenerator<string> {
  for (const [names, pause] of scenes) {
    for (const name of names.split(' ').filter(Boolean)) yield await sleep(200, name);
    await sleep(pause);
  }
}

export async function demo(invocation: Invocation): Promise<void> {
  if (wantsLineMode(invocation)) {
    const left = [...lines];
    const input: LineSource = {
      next: () => sleep(800, left.length > 0 ? {text: left.splice(0, 1)[0], tooLong: false} : undefined),
    };
    await playInLines(setup, invocation.settings, createServices(), {
      json: invocation.flags.json === true,
      input,
    });
  } else {
    const {playFullScreen} = await loadFullScreen(invocation);
    await playFullScreen(setup, invocation.settings, createServices(), keys());
  }
}

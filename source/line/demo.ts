import type {Setup} from '../match/match.js';
import type {Settings} from '../match/settings.js';
import {commandNamed} from '../state/commands.js';
import type {Services} from '../state/store.js';
import type {Demo} from '../system/pace.js';
import {withoutArguments} from './parse.js';
import type {LineSource} from './reader.js';
import {type LineOptions, playInLines} from './run.js';

/** Each step is typed as a line, once there has been time to read the answer to the last. */
export function performInLines(
  setup: Setup,
  settings: Settings,
  services: Services,
  {steps, pace}: Demo,
  {json, io}: Omit<LineOptions, 'input'>,
): Promise<void> {
  const {stdin, stdout} = io;
  if (stdin.isTTY && stdout.isTTY)
    stdin.setRawMode(true).on('data', (keys) => (`${keys}` === ' ' ? pace.togglePause() : process.exit()));

  const lines = steps.map(
    ({command, guess}) => guess ?? commandNamed(command).words.map(withoutArguments).at(-1),
  );
  const input: LineSource = {
    async next({prompt, answer = ''}) {
      await pace.read(answer);
      const text = lines.shift();
      if (text && prompt) stdout.write(`${prompt}${text}\n`);
      return text ? {text, tooLong: false} : undefined;
    },
  };
  return playInLines(setup, settings, services, {json, io, input});
}

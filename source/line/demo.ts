import type {Draft} from '../engine/draft.js';
import type {Setup} from '../match/match.js';
import type {Settings} from '../match/settings.js';
import {commandNamed, type DemoStep} from '../state/commands.js';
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

  const lines = linesOf(steps);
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

/** Line mode has no box, so a hint is told the draft that one would hold. */
function linesOf(steps: readonly DemoStep[]): string[] {
  let inBox: Draft | undefined;
  return steps.map(({command, draft}) => {
    const word = commandNamed(command).words.map(withoutArguments).at(-1);
    const line = [word, command === 'hint' ? inBox : draft].filter(Boolean).join(' ');
    if (command !== 'more') inBox = command === 'check' && /\d/.test(draft ?? '') ? draft : undefined;
    return line;
  });
}

import {once} from 'node:events';
import {messagesFor} from '../i18n/index.js';
import {countsInStatistics, type Setup} from '../match/match.js';
import type {Settings} from '../match/settings.js';
import {isWaiting, phaseOf} from '../state/context.js';
import {command} from '../state/state.js';
import {createStore, type Services, until} from '../state/store.js';
import type {Io} from '../system/io.js';
import {solveInline} from '../system/solver/inline.js';
import {describeUnsaved} from '../text/problems.js';
import {eventAsJson, scriptsAdvice} from './json.js';
import {actionForLine} from './parse.js';
import {closingLine, eventAsText} from './plain.js';
import type {LineSource} from './reader.js';

export type LineOptions = Readonly<{json: boolean; io: Io; input: LineSource}>;

/** Plays a line at a time, until the player quits or the input ends. */
export async function playInLines(
  setup: Setup,
  settings: Settings,
  services: Services,
  {json, io, input}: LineOptions,
): Promise<void> {
  let hasQuit = false;
  let hasJustEnded = false;
  let answer = '';
  function say(text?: string): void {
    if (text) io.stdout.write(`${text}\n`);
    answer += text;
  }
  const store = createStore(setup, settings, {
    ...services,
    askSolver: solveInline,
    // Only a person at a terminal is taught as a newcomer.
    open(...asked) {
      const opened = services.open(...asked);
      return {...opened, isNewcomer: opened.isNewcomer && io.stdin.isTTY};
    },
    announce(event, state) {
      say(json ? JSON.stringify(eventAsJson(event, state)) : eventAsText(event, state).join('\n').trimEnd());
      if (event.type === 'end' || event.type === 'start') hasJustEnded = event.type === 'end' && !json;
    },
    quit() {
      hasQuit = true;
      const unsaved = services.close();
      if (unsaved && !json)
        io.stdout.write(`${describeUnsaved(unsaved, messagesFor(store.getState().settings))}\n`);
    },
  });

  while (!hasQuit) {
    // Lines that arrive early wait their turn, and wait for whoever reads the output too.
    await until(store, (state) => !isWaiting(state));
    if (hasJustEnded) {
      const state = store.getState();
      say(
        closingLine(state, countsInStatistics(state.match) ? await services.count(solveInline) : undefined),
      );
      hasJustEnded = false;
    }
    // In assist, a score on its own is for the guess that was given last.
    const hint = json && store.getState().ui.events.find((event) => event.type === 'advised');
    if (hint) store.dispatch({type: 'suggest', guess: scriptsAdvice(hint).guess});
    if (io.stdout.writableNeedDrain) await once(io.stdout, 'drain');
    const masked = phaseOf(store.getState()) === 'hiding';
    const line = await input.next({answer, prompt: json ? '' : '> ', masked});
    answer = '';
    if (line === undefined) store.dispatch(command('quit'));
    else if (line.tooLong) store.dispatch({type: 'reject', problem: {reason: 'too-long'}});
    else {
      const action = actionForLine(store.getState(), line.text, io.stdin.isTTY);
      if (action) store.dispatch(action);
    }
  }
}

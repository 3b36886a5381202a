import {Worker} from 'node:worker_threads';
import {presets} from '../engine/rules.js';
import type {Answer, Question} from '../solver/questions.js';
import {thinkHere} from './thinker.js';

type Request = Readonly<{question: Question; resolve(answer: Answer | Promise<Answer>): void}>;

/** Cold code is several times slower, so the thread solves a position while the player is still reading. */
const warmUp: Question = {
  type: 'advice',
  rules: presets.classic,
  strict: false,
  clues: [
    {guess: '0123', score: '0A2B'},
    {guess: '1045', score: '1A1B'},
    {guess: '6789', score: '0A1B'},
  ],
};

/** The solver, off the main thread. If the thread fails, that is reported once and the answers come from here. */
export class SolverThread {
  private readonly onFailure: () => void;
  private worker: Worker | 'failed' | undefined;
  /** The thread answers in the order of asking. */
  private readonly requests: Request[] = [];

  constructor(onFailure: () => void) {
    this.onFailure = onFailure;
  }

  /** Questions that were asked before this wait for it. */
  start(): void {
    if (this.worker) return;
    void this.think(warmUp);
    try {
      const worker = new Worker(new URL('worker.js', import.meta.url), {stdout: true, stderr: true});
      worker.on('message', (answer: Answer) => this.requests.shift()?.resolve(answer));
      worker.on('error', () => this.fail()).on('exit', () => this.fail());
      for (const {question} of this.requests) worker.postMessage(question);
      this.worker = worker;
    } catch {
      this.fail();
    }
  }

  think(question: Question): Promise<Answer> {
    if (this.worker === 'failed') return thinkHere(question);
    this.worker?.postMessage(question);
    return new Promise((resolve) => this.requests.push({question, resolve}));
  }

  private fail(): void {
    if (this.worker === 'failed') return;
    this.worker = 'failed';
    this.onFailure();
    for (const {question, resolve} of this.requests.splice(0)) resolve(thinkHere(question));
  }
}

import {Worker} from 'node:worker_threads';
import {presets} from '../engine/rules.js';
import type {SolverReply, SolverRequest} from '../solver/requests.js';
import {solveInline} from './solver-inline.js';

type Request = Readonly<{request: SolverRequest; resolve(reply: SolverReply | Promise<SolverReply>): void}>;

/** Cold code is several times slower, so the thread solves a position while the player is still reading. */
const warmUp: SolverRequest = {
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
    void this.askSolver(warmUp);
    try {
      const worker = new Worker(new URL('worker.js', import.meta.url), {stdout: true, stderr: true});
      worker.on('message', (reply: SolverReply) => this.requests.shift()?.resolve(reply));
      worker.on('error', () => this.fail()).on('exit', () => this.fail());
      for (const {request} of this.requests) worker.postMessage(request);
      this.worker = worker;
    } catch {
      this.fail();
    }
  }

  askSolver(request: SolverRequest): Promise<SolverReply> {
    if (this.worker === 'failed') return solveInline(request);
    this.worker?.postMessage(request);
    return new Promise((resolve) => this.requests.push({request, resolve}));
  }

  private fail(): void {
    if (this.worker === 'failed') return;
    this.worker = 'failed';
    this.onFailure();
    for (const {request, resolve} of this.requests.splice(0)) resolve(solveInline(request));
  }
}

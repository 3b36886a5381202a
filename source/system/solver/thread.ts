import {Worker} from 'node:worker_threads';
import type {ReviewedTurn} from '../../coach/turn.js';
import {presets} from '../../engine/rules.js';
import type {Asking, OnTurn, Reply, RequestType, SolverRequest} from '../../requests/requests.js';
import {solveInline} from './inline.js';

export type WorkerMessage = {reply: Reply} | {turn: ReviewedTurn};

type Job = Readonly<{request: SolverRequest; onTurn?: OnTurn; resolve(reply: Reply | Promise<Reply>): void}>;

/** An abandoned request gets this many milliseconds to end by itself, which is cheaper than a new thread. */
const grace = 50;

/** Cold code is several times slower, so the thread solves a position while the player is still reading. */
const warmUp: SolverRequest = {
  type: 'advice',
  rules: presets.classic,
  strict: false,
  turnsLeft: 5,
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
  /** The thread works on the first. */
  private jobs: Job[] = [];

  constructor(onFailure: () => void) {
    this.onFailure = onFailure;
  }

  /** Requests that were made before this wait for it. */
  start(): void {
    if (this.worker) return;
    if (this.jobs.length === 0) void this.askSolver(warmUp);
    try {
      this.worker = new Worker(new URL('worker.js', import.meta.url), {stdout: true, stderr: true})
        .on('message', (message: WorkerMessage) => {
          if ('turn' in message) return this.jobs[0]?.onTurn?.(message.turn);
          const done = this.jobs.shift();
          this.postFirst();
          done?.resolve(message.reply);
        })
        .on('error', () => this.fail())
        .on('exit', () => this.fail());
      this.postFirst();
    } catch {
      this.fail();
    }
  }

  askSolver<Type extends RequestType>(
    request: SolverRequest<Type>,
    {signal, onTurn}: Asking = {},
  ): Promise<Reply<Type>> {
    if (this.worker === 'failed') return solveInstead(request);
    return new Promise((resolve) => {
      const job = {request, onTurn, resolve} as Job;
      signal?.addEventListener('abort', () => this.abandon(job));
      if (this.jobs.push(job) === 1) this.postFirst();
    });
  }

  private postFirst(): void {
    if (this.worker instanceof Worker && this.jobs.length > 0) this.worker.postMessage(this.jobs[0].request);
  }

  /** A search cannot be interrupted, so the thread that runs it is replaced. */
  private abandon(job: Job): void {
    const {worker} = this;
    if (this.jobs[0] !== job || !(worker instanceof Worker)) {
      this.jobs = this.jobs.filter((each) => each !== job);
      return;
    }
    setTimeout(() => {
      if (this.jobs[0] !== job) return;
      this.jobs.shift();
      void worker
        .removeAllListeners()
        .on('error', () => {})
        .terminate();
      this.worker = undefined;
      this.start();
    }, grace);
  }

  private fail(): void {
    if (this.worker === 'failed') return;
    this.worker = 'failed';
    this.onFailure();
    for (const {request, resolve} of this.jobs.splice(0)) resolve(solveInstead(request));
  }
}

/** Work that nobody waits for is not worth blocking the keys. */
function solveInstead<Type extends RequestType>(request: SolverRequest<Type>): Promise<Reply<Type>> {
  return request.type === 'prepare' ? new Promise(() => {}) : solveInline(request);
}

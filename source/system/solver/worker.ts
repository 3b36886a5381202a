// The entry of the solver's thread.
import {parentPort} from 'node:worker_threads';
import type {SolverRequest} from '../../requests/requests.js';
import {respond} from '../../requests/respond.js';
import {random} from '../random.js';
import type {WorkerMessage} from './thread.js';

const post = (message: WorkerMessage): void => parentPort?.postMessage(message);

parentPort?.on('message', (request: SolverRequest) =>
  post({reply: respond(request, random, (turn) => post({turn}))}),
);

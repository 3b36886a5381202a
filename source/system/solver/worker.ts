// The entry of the solver's thread.
import {parentPort} from 'node:worker_threads';
import type {SolverRequest} from '../../requests/requests.js';
import {respond} from '../../requests/respond.js';
import {random} from '../random.js';

parentPort?.on('message', (request: SolverRequest) => parentPort?.postMessage(respond(request, random)));

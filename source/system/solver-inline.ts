import type {SolverReply, SolverRequest} from '../solver/requests.js';
import {random} from './random.js';

/** Answers on this thread. The solver and its book are loaded by the first request. */
export async function solveInline(request: SolverRequest): Promise<SolverReply> {
  const {respond} = await import('../solver/requests.js');
  return respond(request, random);
}

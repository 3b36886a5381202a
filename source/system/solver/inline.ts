import type {SolverReply, SolverRequest} from '../../requests/respond.js';
import {random} from '../random.js';

/** Answers on this thread. The solver and its book are loaded by the first request. */
export async function solveInline(request: SolverRequest): Promise<SolverReply> {
  const {respond} = await import('../../requests/respond.js');
  return respond(request, random);
}

import type {Reply, RequestType, SolverRequest} from '../../requests/requests.js';
import {random} from '../random.js';

/** Answers on this thread. The solver and its book are loaded by the first request. */
export async function solveInline<Type extends RequestType>(
  request: SolverRequest<Type>,
): Promise<Reply<Type>> {
  const {respond} = await import('../../requests/respond.js');
  return respond(request, random);
}

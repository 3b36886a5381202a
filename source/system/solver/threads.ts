import {setTimeout as sleep} from 'node:timers/promises';
import type {AskSolver, RequestType} from '../../requests/requests.js';
import {SolverThread} from './thread.js';

/** Unless an answer is needed sooner, the threads let the first frame and any typed-ahead keys go first. */
const delay = 300;
const animation = 240;

const aboutPastTurns: RequestType[] = ['prepare', 'review', 'retry', 'verdict', 'cost', 'par'];

/**
 * A search cannot be interrupted, so reviews have a thread of their own. A hint then never waits for one, and giving
 * up on a hint never costs the turns that have been reviewed.
 */
export function threadedSolver(onFailure: () => void): AskSolver {
  let hasFailed = false;
  function reportOnce(): void {
    if (!hasFailed) onFailure();
    hasFailed = true;
  }
  const [player, coach] = [new SolverThread(reportOnce), new SolverThread(reportOnce)];
  void sleep(delay).then(() => player.start());
  void sleep(2 * delay).then(() => coach.start());

  let latestAnswer: Promise<unknown> = Promise.resolve();
  return async (request, asking) => {
    // On two cores, looking ahead would slow the score's animation, and any hint that is asked during it.
    if (request.type === 'prepare')
      await sleep(animation).then(() => Promise.race([latestAnswer, sleep(delay)]));
    const thread = aboutPastTurns.includes(request.type) ? coach : player;
    setImmediate(() => thread.start());
    const answer = thread.askSolver(request, asking);
    if (thread === player) latestAnswer = answer;
    return answer;
  };
}

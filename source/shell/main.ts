import {echo} from '../messages/format.js';
import {type Call, checkCall, surroundingsOf, WrongCall} from './call.js';
import {challenge} from './challenge.js';
import {demo} from './demo.js';
import type {Flags} from './grammar.js';
import {play} from './play.js';
import {stats} from './stats.js';
import {usageLines} from './usage.js';

async function run(call: Call): Promise<void> {
  switch (call.name) {
    // These two bring the solver and its book, which a game does without until it has a question.
    case 'solve':
      return (await import('./solve.js')).solveClues(call);
    case 'review':
      return (await import('./review.js')).reviewGame(call);
    case 'stats':
      return stats(call);
    case 'challenge':
      return challenge(call);
    case 'demo':
      return demo(call);
    default:
      return play(call);
  }
}

export async function main(input: string[], flags: Flags, version: string): Promise<void> {
  const surroundings = surroundingsOf(flags, input[0] !== 'demo');
  const {t} = surroundings;

  function fail(error: unknown): void {
    const {code, message = String(error)} = error as NodeJS.ErrnoException;
    // Whoever was reading has seen enough, as in `| head -1`.
    if (code === 'EPIPE') process.exit(0);
    const isWrongCall = error instanceof WrongCall;
    const text = isWrongCall ? `${message}\n${t.wrongCall.seeHelp}` : t.failed(echo(message, 200));
    // The full screen is left by an earlier exit listener, so that this is not written on it.
    process.on('exit', () => process.stderr.write(`1a2b: ${text}\n`));
    process.exit(isWrongCall ? 2 : 1);
  }
  process.on('uncaughtException', fail);

  if (flags.help) console.log(usageLines(t).join('\n'));
  else if (flags.version) console.log(version);
  else {
    const call = checkCall(process.argv.slice(2), input, flags, surroundings);
    await run(call);
  }
  // Input that is still open must not keep us, but what was written has to get out first.
  process.stdout.write('', () => process.exit());
}

import {sanitize} from '../text/format.js';
import type {Arguments} from './arguments.js';
import {usageLines} from './help.js';
import {checkInvocation, createCliContext, type Invocation, UsageError} from './invocation.js';
import {challenge} from './subcommands/challenge.js';
import {demo} from './subcommands/demo.js';
import {play} from './subcommands/play.js';
import {stats} from './subcommands/stats.js';

async function run(invocation: Invocation): Promise<void> {
  switch (invocation.name) {
    // These two bring the solver and its book, which a game does without until it has a question.
    case 'solve':
      return (await import('./subcommands/solve.js')).solveClues(invocation);
    case 'review':
      return (await import('./subcommands/review.js')).reviewGame(invocation);
    case 'stats':
      return stats(invocation);
    case 'challenge':
      return challenge(invocation);
    case 'demo':
      return demo(invocation);
    default:
      return play(invocation);
  }
}

export async function main(args: Arguments, version: string): Promise<void> {
  const {words, flags} = args;
  const context = createCliContext(flags, words[0]?.toLowerCase() !== 'demo');
  const {t} = context;

  function fail(error: unknown): void {
    const {code, message = String(error)} = error as NodeJS.ErrnoException;
    // Whoever was reading has seen enough, as in `| head -1`.
    if (code === 'EPIPE') process.exit(0);
    const isUsageError = error instanceof UsageError;
    const text = isUsageError ? `${message}\n${t.usageError.seeHelp}` : t.failed(sanitize(message, 300));
    // The full screen is left by an earlier exit listener, so that this is not written on it.
    process.on('exit', () => process.stderr.write(`1a2b: ${text}\n`));
    process.exit(isUsageError ? 2 : 1);
  }
  process.on('uncaughtException', fail);

  if (flags.help || words[0]?.toLowerCase() === 'help') console.log(usageLines(t).join('\n'));
  else if (flags.version) console.log(version);
  else await run(checkInvocation(args, context));
  // Input that is still open must not keep us, but what was written has to get out first.
  process.stdout.write('', () => process.exit());
}

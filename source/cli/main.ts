import {name, version} from '../../package.json';
import type {Messages} from '../i18n/en/index.js';
import type {Io} from '../system/io.js';
import {sanitize} from '../text/format.js';
import {type Arguments, parseArguments} from './arguments.js';
import {usageLines} from './help.js';
import {
  type CliContext,
  checkInvocation,
  createCliContext,
  type Invocation,
  UsageError,
} from './invocation.js';
import {challenge} from './subcommands/challenge.js';
import {demo} from './subcommands/demo.js';
import {play} from './subcommands/play.js';
import {stats} from './subcommands/stats.js';

async function run(invocation: Invocation): Promise<void> {
  switch (invocation.name) {
    case 'review':
      return (await import('./with-solver.js')).reviewGame(invocation);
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

/** `complaint` is for standard error. */
export type Exit = Readonly<{status: number; complaint?: string}>;

export async function main(argv: string[], io: Io, env: NodeJS.ProcessEnv): Promise<Exit> {
  const args = await parseArguments(argv, {name, version});
  const context = createCliContext(args.flags, args.words[0]?.toLowerCase() !== 'demo', io, env);
  const crash = new Promise<never>((_, reject) => io.on('uncaughtException', reject));
  try {
    return {status: await Promise.race([answer(args, context), crash])};
  } catch (error) {
    return exitFor(error, context.t);
  }
}

async function answer(args: Arguments, context: CliContext): Promise<number> {
  const {words, flags} = args;
  const {stdout} = context.io;
  let status = 0;
  if (flags.help || words[0]?.toLowerCase() === 'help') stdout.write(`${usageLines(context.t).join('\n')}\n`);
  else if (flags.version) stdout.write(`${version}\n`);
  else {
    const invocation = checkInvocation(args, context);
    // Only `solve` has an exit status of its own.
    if (invocation.name === 'solve') status = await (await import('./with-solver.js')).solveClues(invocation);
    else await run(invocation);
  }
  // What was written has to get out before the process ends.
  await new Promise((resolve) => stdout.write('', resolve));
  return status;
}

function exitFor(error: unknown, t: Messages): Exit {
  const {code, stack, message = String(error)} = error as NodeJS.ErrnoException;
  // Whoever was reading has seen enough, as in `| head -1`.
  if (code === 'EPIPE') return {status: 0};
  if (error instanceof UsageError)
    return {status: 2, complaint: `1a2b: ${message}\n${t.usageError.seeHelp}\n`};
  // A trace helps only someone who has asked Node for source maps, as `npm run dev` does.
  const trace = process.sourceMapsEnabled ? `${stack}\n` : '';
  return {status: 1, complaint: `1a2b: ${t.failed(sanitize(message, 300))}\n${trace}`};
}

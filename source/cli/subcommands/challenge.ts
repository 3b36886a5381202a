import {encodeChallenge} from '../../engine/challenge.js';
import {type Code, parseCode} from '../../engine/code.js';
import type {Rules} from '../../engine/rules.js';
import {LineReader} from '../../line/reader.js';
import {playCommand} from '../../text/commands.js';
import {describeProblem} from '../../text/problems.js';
import {rulesOf, secretOf} from '../game-options.js';
import {type Invocation, UsageError} from '../invocation.js';
import {printAnswer} from '../output.js';

export async function challenge(invocation: Invocation): Promise<void> {
  const {flags, t, io} = invocation;
  const rules = rulesOf(invocation);
  const secret = secretOf(invocation, rules) ?? (await askForSecret(rules, invocation));
  if (secret === undefined) throw new UsageError(t.usageError.noSecret);
  const code = encodeChallenge({rules, strict: flags.strict ?? false, secret});
  printAnswer(invocation, {code}, [...(io.stdout.isTTY ? [t.challenge.send] : []), playCommand(code)]);
}

async function askForSecret(rules: Rules, {t, io}: Invocation): Promise<Code | undefined> {
  const input = new LineReader(io);
  for (;;) {
    const line = await input.next({prompt: t.challenge.ask + t.space, masked: true});
    if (!line) return undefined;
    if (!line.tooLong && line.text.trim() === '') continue;
    const secret = parseCode(rules, line.text);
    if (secret.ok) return secret.value;
    io.stderr.write(`${describeProblem(line.tooLong ? {reason: 'too-long'} : secret.problem, rules, t)}\n`);
  }
}

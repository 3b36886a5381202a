import {encodeChallenge} from '../../engine/challenge.js';
import {type Code, parseCode} from '../../engine/code.js';
import type {Rules} from '../../engine/rules.js';
import type {Messages} from '../../i18n/en/index.js';
import {LineReader} from '../../line/reader.js';
import {describeProblem} from '../../text/events.js';
import {playCommand} from '../../text/share.js';
import {rulesOf, secretOf} from '../game-options.js';
import {type Invocation, UsageError} from '../invocation.js';
import {printAnswer} from '../output.js';

export async function challenge(invocation: Invocation): Promise<void> {
  const {flags, t} = invocation;
  const rules = rulesOf(invocation);
  const secret = secretOf(invocation, rules) ?? (await askForSecret(rules, t));
  if (secret === undefined) throw new UsageError(t.usageError.noSecret);
  const code = encodeChallenge({rules, strict: flags.strict ?? false, secret});
  printAnswer(invocation, {code}, [...(process.stdout.isTTY ? [t.challenge.send] : []), playCommand(code)]);
}

async function askForSecret(rules: Rules, t: Messages): Promise<Code | undefined> {
  const input = new LineReader();
  for (;;) {
    const line = await input.next({prompt: t.challenge.ask + t.space, masked: true});
    if (!line) return undefined;
    if (!line.tooLong && line.text.trim() === '') continue;
    const secret = parseCode(rules, line.text);
    if (secret.ok) return secret.value;
    process.stderr.write(
      `${describeProblem(line.tooLong ? {reason: 'too-long'} : secret.problem, rules, t)}\n`,
    );
  }
}

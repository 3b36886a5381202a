import {encodeChallenge} from '../engine/challenge.js';
import {type Code, parseCode} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import {describeRejection} from '../messages/describe.js';
import type {Messages} from '../messages/index.js';
import {LineReader} from '../system/line-reader.js';
import {type Call, WrongCall} from './call.js';
import {printAnswer} from './output.js';
import {rulesOf, secretOf} from './setup.js';

export async function challenge(call: Call): Promise<void> {
  const {flags, t} = call;
  const rules = rulesOf(call);
  const secret = secretOf(call, rules) ?? (await askForSecret(rules, t));
  if (secret === undefined) throw new WrongCall(t.wrongCall.noSecret);
  const code = encodeChallenge({rules, strict: flags.strict ?? false, secret});
  printAnswer(call, {code}, [...(process.stdout.isTTY ? [t.challenge.send] : []), `1a2b play ${code}`]);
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
      `${describeRejection(line.tooLong ? {reason: 'too-long'} : secret.problem, rules, t)}\n`,
    );
  }
}

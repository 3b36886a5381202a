// From a checked command line to the game that it asks for.
import {decodeChallenge} from '../engine/challenge.js';
import {type Code, parseCode} from '../engine/code.js';
import {levels, modes} from '../engine/game.js';
import {faultInRules, presetNames, presets, type Rules} from '../engine/rules.js';
import {normalize} from '../engine/text.js';
import {describeRejection} from '../messages/describe.js';
import {echo} from '../messages/format.js';
import {type Day, isDay} from '../state/calendar.js';
import {classicSetup, type Setup} from '../state/match.js';
import {localDay} from '../system/clock.js';
import {badValue, type Call, WrongCall} from './call.js';
import {usageOf} from './grammar.js';

export function setupOf(call: Call): Setup {
  const strict = call.flags.strict ?? false;
  if (call.name === 'daily') return {...classicSetup, strict, origin: 'daily', date: dateOf(call)};
  if (call.name === 'play') return challengeSetup(call);

  const rules = rulesOf(call);
  const secret = secretOf(call, rules);
  const mode = modes.find((each) => each === call.name) ?? 'solo';
  const level = oneOf(call, 'level', levels) ?? classicSetup.level;
  return {mode, rules, strict, level, secret, origin: 'random', practice: secret !== undefined};
}

export function rulesOf(call: Call): Rules {
  const {flags, t} = call;
  const preset = presets[oneOf(call, 'preset', presetNames) ?? 'classic'];
  const rules = {
    length: wholeNumber(flags.length) ?? preset.length,
    digits: normalize(flags.digits ?? preset.digits).trim(),
    repeats: flags.repeats ?? preset.repeats,
    turns: wholeNumber(flags.turns) ?? preset.turns,
  };
  const fault = faultInRules(rules);
  if (fault === 'too-few-digits') throw new WrongCall(t.wrongCall.rules[fault](rules));
  if (fault) throw badValue(fault, flags[fault] ?? '', t.wrongCall.rules[fault](), t);
  return rules;
}

export function secretOf({flags, t}: Call, rules: Rules): Code | undefined {
  if (flags.secret === undefined) return undefined;
  const secret = parseCode(rules, flags.secret);
  if (secret.ok) return secret.value;
  throw new WrongCall(
    t.wrongCall.about(`--secret ${echo(flags.secret)}`, describeRejection(secret.problem, rules, t)),
  );
}

function wholeNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\s*\d+\s*$/.test(normalize(text)) ? Number(normalize(text)) : Number.NaN;
}

function oneOf<Name extends string>(
  {flags, t}: Call,
  flag: 'level' | 'preset',
  names: readonly Name[],
): Name | undefined {
  const value = flags[flag];
  const name = names.find((each) => each === value?.toLowerCase());
  if (value !== undefined && !name) throw badValue(flag, value, names.join(', '), t);
  return name;
}

function dateOf({operands, t}: Call): Day | undefined {
  if (operands.length === 0) return undefined;
  const date = normalize(operands[0]).trim();
  if (!isDay(date)) throw new WrongCall(t.wrongCall.badDate(echo(date)));
  if (date > localDay()) throw new WrongCall(t.wrongCall.futureDate(date, localDay()));
  return date;
}

function challengeSetup({operands, flags, t}: Call): Setup {
  if (operands.length === 0) throw new WrongCall(t.wrongCall.badArguments(usageOf('play')));
  const challenge = decodeChallenge(operands.join(''));
  if (!challenge) throw new WrongCall(t.wrongCall.badCode(echo(operands.join(' '))));
  return {
    ...classicSetup,
    ...challenge,
    strict: challenge.strict || flags.strict === true,
    origin: 'challenge',
  };
}

// From a checked command line to the game that it asks for.

import {findChallenge} from '../engine/challenge.js';
import {type Code, parseCode} from '../engine/code.js';
import type {Game} from '../engine/game.js';
import {levels, modes, usualTurns} from '../engine/modes.js';
import {normalize} from '../engine/notation/normalize.js';
import {type ForEachRule, findRulesProblem, presetNames, presets, type Rules} from '../engine/rules.js';
import {type Day, isDay} from '../match/calendar.js';
import {challengeSetup, classicSetup, type Setup} from '../match/match.js';
import {countedMatches} from '../match/statistics.js';
import {calendarNow} from '../system/clock.js';
import {Saves} from '../system/saves.js';
import {sanitize} from '../text/format.js';
import {describeProblem} from '../text/problems.js';
import {usageOf} from './flags.js';
import {badValue, type Invocation, UsageError} from './invocation.js';

export function setupOf(invocation: Invocation): Setup {
  const strict = invocation.flags.strict ?? false;
  if (invocation.name === 'daily')
    return {...classicSetup, strict, origin: 'daily', date: dateOf(invocation)};
  if (invocation.name === 'play') return setupOfCode(invocation);

  const mode = modes.find((each) => each === invocation.name) ?? 'solo';
  const rules = rulesOf(invocation, {turns: usualTurns(mode)});
  const secret = secretOf(invocation, rules);
  const level = oneOf(invocation, 'level', levels) ?? classicSetup.level;
  return {
    mode,
    rules,
    strict,
    level,
    secret,
    origin: 'random',
    practice: secret ? {kind: 'given'} : undefined,
  };
}

/** Flags win over a preset. Without one, `usual` stands in for the classic rules. */
export function rulesOf(invocation: Invocation, usual: Partial<Rules> = {}): Rules {
  const {flags, t} = invocation;
  const named = oneOf(invocation, 'preset', presetNames);
  const preset = named ? presets[named] : {...presets.classic, ...usual};
  const rules = {
    length: wholeNumber(flags.length) ?? preset.length,
    digits: normalize(flags.digits ?? preset.digits).trim(),
    repeats: flags.repeats ?? preset.repeats,
    turns: wholeNumber(flags.turns) ?? preset.turns,
    leadingZero: flags.leadingZero === false ? false : undefined,
  } satisfies ForEachRule<unknown>;
  const fault = findRulesProblem(rules);
  if (fault === 'too-few-digits') throw new UsageError(t.usageError.rules[fault](rules));
  if (fault) throw badValue(fault, flags[fault] ?? '', t.usageError.rules[fault](), t);
  return rules;
}

export function secretOf({flags, t}: Invocation, rules: Rules): Code | undefined {
  if (flags.secret === undefined) return undefined;
  const secret = parseCode(rules, flags.secret);
  if (secret.ok) return secret.value;
  throw new UsageError(
    t.usageError.about(`--secret ${sanitize(flags.secret)}`, describeProblem(secret.problem, rules, t)),
  );
}

/** The game that `--game` names, or else the latest that counts, if there is one. */
export async function savedGameOf({flags, folder, t}: Invocation): Promise<Game | undefined> {
  const history = countedMatches(folder ? await new Saves(folder).finished() : []);
  const match = history[(wholeNumber(flags.game) ?? 1) - 1];
  if (match || flags.game === undefined) return match?.game;
  throw badValue('game', flags.game, t.usageError.gameNumber(history.length), t);
}

function wholeNumber(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  return /^\s*\d+\s*$/.test(normalize(text)) ? Number(normalize(text)) : Number.NaN;
}

export function oneOf<Name extends string>(
  {flags, t}: Invocation,
  flag: 'level' | 'preset',
  names: readonly Name[],
): Name | undefined {
  const value = flags[flag];
  const name = names.find((each) => each === value?.toLowerCase());
  if (value !== undefined && !name) throw badValue(flag, value, names.join(t.separator), t);
  return name;
}

function dateOf({operands, t}: Invocation): Day | undefined {
  if (operands.length === 0) return undefined;
  const date = normalize(operands[0]).trim();
  if (!isDay(date)) throw new UsageError(t.usageError.badDate(sanitize(date)));
  const {latest} = calendarNow();
  if (date > latest) throw new UsageError(t.usageError.futureDate(date, latest));
  return date;
}

function setupOfCode({operands, flags, t}: Invocation): Setup {
  if (operands.length === 0) throw new UsageError(t.usageError.badArguments(usageOf('play')));
  const challenge = findChallenge(operands.join(''));
  if (!challenge) throw new UsageError(t.usageError.badCode(sanitize(operands.join(' '))));
  return challengeSetup({...challenge, strict: challenge.strict || flags.strict === true});
}

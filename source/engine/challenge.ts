import {type Code, parseCode} from './code.js';
import {normalize, withoutSeparators} from './notation/normalize.js';
import {type ForEachRule, findRulesProblem, type Rules} from './rules.js';

export type Challenge = Readonly<{rules: Rules; strict: boolean; secret: Code}>;

// Codes that people have sent each other must open for good: none of these constants may change.
/** Version 2 bars a leading zero, and differs in nothing else. */
const versionOf = ({leadingZero}: Rules): number => (leadingZero === false ? 2 : 1);
/** No look-alikes, and a prime count, which lets the check character catch any one slip or swap. */
const alphabet = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';
const base = alphabet.length;
const bodyLength = 8;
/** The sizes of the fields: version, length, lowest digit, highest digit, repeats, strict, turns, secret. */
const fieldSizes = [4, 5, 10, 10, 2, 2, 100, 1_000_000];
/** Multiplying by one undoes the other. It hides spoilers; it is no cipher. */
const scrambler = 527_115_651_683n;
const unscrambler = 838_508_940_086n;

export function encodeChallenge({rules, strict, secret}: Challenge): string {
  const {length, digits, repeats, turns} = rules;
  const fields = [versionOf(rules), length - 2, digits[0], digits[2], repeats, strict, turns, secret].map(
    Number,
  );
  const value = multiply(join(fields, fieldSizes), scrambler);
  const body = split(value, new Array<number>(bodyLength).fill(base));
  return [...body, checkOf(body)].map((symbol) => alphabet[symbol]).join('');
}

export function decodeChallenge(text: string): Challenge | undefined {
  const symbols = [...withoutSeparators(text).toUpperCase()].map((letter) => alphabet.indexOf(letter));
  const body = symbols.slice(0, -1);
  if (body.length !== bodyLength || symbols.includes(-1) || symbols.at(-1) !== checkOf(body))
    return undefined;

  const value = multiply(join(body, new Array<number>(bodyLength).fill(base)), unscrambler);
  const fields = split(value, fieldSizes);
  const [written, length, low, high, repeats, strict, turns, number] = fields;
  const rules = {
    length: length + 2,
    digits: `${low}-${high}`,
    repeats: repeats === 1,
    turns,
    leadingZero: written === 2 ? false : undefined,
  } satisfies ForEachRule<unknown>;
  if (written !== versionOf(rules) || join(fields, fieldSizes) !== value || findRulesProblem(rules))
    return undefined;

  const secret = parseCode(rules, String(number).padStart(rules.length, '0'));
  return secret.ok ? {rules, strict: strict === 1, secret: secret.value} : undefined;
}

/** The code on its own, or anywhere in a friend's message: in the command that plays it, or as a word. */
export function findChallenge(text: string): Challenge | undefined {
  const afterPlay = [...withoutSeparators(text).matchAll(/play(?=(\w{9}))/gi)].map(([, code]) => code);
  const words = normalize(text).match(/[a-z\d]+/gi) ?? [];
  return [words.join(''), ...afterPlay, ...words].map(decodeChallenge).find(Boolean);
}

function checkOf(body: number[]): number {
  return body.reduce((sum, symbol, index) => sum + symbol * (index + 1), 0) % base;
}

function multiply(value: number, factor: bigint): number {
  return Number((BigInt(value) * factor) % BigInt(base ** bodyLength));
}

/** Reads fields as the digits of one number, each in a base of its own. */
function join(fields: number[], sizes: number[]): number {
  return fields.reduce((value, field, index) => value * sizes[index] + field, 0);
}

function split(value: number, sizes: number[]): number[] {
  return sizes.map((size, index) => {
    const weight = sizes.slice(index + 1).reduce((product, each) => product * each, 1);
    return Math.floor(value / weight) % size;
  });
}

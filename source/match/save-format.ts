// What is written to disk. Files of every released version must open for good: see docs/development.md.

import * as v from 'valibot';
import {isSameData, range} from '../engine/arrays.js';
import {decodeChallenge, encodeChallenge} from '../engine/challenge.js';
import {claimKinds} from '../engine/claims.js';
import {type Clue, isOnlyFit} from '../engine/clues.js';
import {type Code, parseCode} from '../engine/code.js';
import {due, type Game, isPuzzle, type Move, mainBoard, newGame} from '../engine/game.js';
import {levels, modes} from '../engine/modes.js';
import {applyMoves} from '../engine/move.js';
import {accept} from '../engine/result.js';
import {type ForEachRule, findRulesProblem, type Rules, rulesKey} from '../engine/rules.js';
import {type Score, score} from '../engine/score.js';
import {difficulties, limitsReached, type Step, type StepKind, stepKinds} from '../engine/steps.js';
import {isDay} from './calendar.js';
import {challengeCodeOf, type Match, origins} from './match.js';
import {defaultSettings, languages, type Settings} from './settings.js';

/** Each version only adds to the last. An earlier release refuses a later version, and so never misreads it. */
const version = 4;

const digit = v.pipe(v.string(), v.regex(/^\d$/));
const day = v.pipe(v.string(), v.check(isDay));
const time = v.pipe(v.string(), v.isoTimestamp());

const writtenScore = v.custom<Score>((text) => typeof text === 'string' && /^\dA\dB$/.test(text));
const place = v.optional(v.picklist([1, 2, 3, 4, 5, 6]));
const claims = v.array(v.object({digit, is: v.picklist(claimKinds), place}));

/** With this, a field that is added to a type and left out of its schema does not compile. */
type FieldsOf<Value> = Record<keyof Value, unknown>;

type MoveFields<Type> = FieldsOf<Extract<Move, {type: Type}>>;

const stepSchema = v.object({
  kind: v.picklist(Object.keys(stepKinds) as StepKind[]),
  rows: v.array(v.number()),
  premises: claims,
  conclusions: claims,
  limit: v.optional(v.picklist(limitsReached)),
  digits: v.optional(v.array(v.object({digit, place}))),
  count: v.optional(v.object({digits: v.array(digit), count: v.picklist([0, 1, 2, 3, 4, 5, 6])})),
} satisfies FieldsOf<Step>);

const moveSchema = v.variant('type', [
  v.object({type: v.literal('hide'), secret: v.string()} satisfies MoveFields<'hide'>),
  v.object({type: v.literal('guess'), guess: v.string()} satisfies MoveFields<'guess'>),
  v.object({type: v.literal('answer'), score: v.string()} satisfies MoveFields<'answer'>),
  v.object({
    type: v.literal('fix'),
    rows: v.array(v.object({row: v.number(), score: v.string()})),
  } satisfies MoveFields<'fix'>),
  v.object({type: v.picklist(['undo', 'miss', 'give-up'])}),
  v.object({
    type: v.literal('hint'),
    fact: v.optional(
      v.object({digit, is: v.picklist(['absent', 'present', 'at']), place: v.optional(v.number())}),
    ),
    // Reasoning that this release cannot read loses only itself.
    steps: v.fallback(v.optional(v.array(stepSchema)), undefined),
    guess: v.optional(v.pipe(v.string(), v.digits())),
    isCheck: v.optional(v.boolean()),
  } satisfies MoveFields<'hint'>),
]);

const notesSchema = v.record(v.pipe(v.string(), v.regex(/^\d(@[1-6])?$/)), v.picklist(['yes', 'no']));

const matchSchema = v.object({
  version: v.picklist(range(1, version)),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  mode: v.picklist(modes),
  rules: v.object({
    length: v.number(),
    digits: v.string(),
    repeats: v.boolean(),
    turns: v.number(),
    leadingZero: v.optional(v.literal(false)),
  } satisfies ForEachRule<unknown>),
  strict: v.boolean(),
  level: v.picklist(levels),
  difficulty: v.optional(v.picklist(difficulties)),
  origin: v.picklist(origins),
  date: v.optional(day),
  startedAt: time,
  startedOn: day,
  savedAt: time,
  secret: v.optional(v.string()),
  given: v.optional(v.array(v.string()), []),
  notes: notesSchema,
  rivalNotes: v.optional(notesSchema),
  moves: v.array(moveSchema),
  held: v.optional(
    v.pipe(
      v.array(v.object({guess: v.pipe(v.string(), v.digits()), score: v.optional(writtenScore)})),
      v.nonEmpty(),
    ),
  ),
});

/** Every field of the schema, and no other. */
type SaveFile = FieldsOf<v.InferInput<typeof matchSchema>> & {
  moves: {type: v.InferInput<typeof moveSchema>['type']}[];
};

type SavedInfo = Omit<Match, 'game' | 'practice' | 'showsMethod' | 'isReplay'>;

/** What is saved beside the game, and nothing else. */
function savedInfoOf(info: SavedInfo): {[Name in keyof Required<SavedInfo>]: SavedInfo[Name]} {
  const {id, level, difficulty, origin, date, startedAt, startedOn, notes, rivalNotes, held} = info;
  return {id, level, difficulty, origin, date, startedAt, startedOn, notes, rivalNotes, held};
}

export type SavedMatch = Readonly<{match: Match; savedAt: string}>;

/** Secrets are written as challenge codes, so that a glance at the file spoils nothing. */
export function encodeMatch({match, savedAt}: SavedMatch): SaveFile {
  const {game} = match;
  const {mode, rules, strict} = game;
  const moves = game.moves.map((move) =>
    move.type === 'hide' ? {...move, secret: encodeChallenge({rules, strict, secret: move.secret})} : move,
  );
  return {
    version,
    mode,
    rules,
    strict,
    ...savedInfoOf(match),
    savedAt,
    secret: mainBoard(game).keeper === 'computer' ? challengeCodeOf(game) : undefined,
    given: isPuzzle(game) ? game.given.map(({guess}) => guess) : undefined,
    moves,
  };
}

/** Nothing, unless the data is whole and its moves make a legal game. */
export function decodeMatch(data: unknown): SavedMatch | undefined {
  const parsed = v.safeParse(matchSchema, data);
  if (!parsed.success) return undefined;
  const {difficulty, origin, date, savedAt} = parsed.output;
  const game = replay(parsed.output);
  if (!game || (origin === 'daily') !== (date !== undefined)) return undefined;
  if (isPuzzle(game) !== (difficulty !== undefined) || (origin === 'rows' && !isPuzzle(game)))
    return undefined;
  return {match: {...savedInfoOf(parsed.output), game}, savedAt};
}

function replay(saved: v.InferOutput<typeof matchSchema>): Game | undefined {
  if (findRulesProblem(saved.rules)) return undefined;
  const unscramble = (code = ''): string | undefined => {
    const challenge = decodeChallenge(code);
    return challenge && rulesKey(challenge.rules) === rulesKey(saved.rules) ? challenge.secret : undefined;
  };
  const secret = unscramble(saved.secret);
  const given = isPuzzle(saved) && secret ? puzzleRows(saved.rules, saved.given, secret) : [];
  if (!given) return undefined;
  const start = newGame(saved, secret, given);
  if (due(start)?.move === 'hide' && due(start)?.by === 'computer') return undefined;

  const moves = saved.moves.map(
    (move): Move => (move.type === 'hide' ? {...move, secret: unscramble(move.secret) ?? ''} : move),
  );
  const game = applyMoves(start, moves);
  return game.ok ? game.value : undefined;
}

function puzzleRows(rules: Rules, guesses: string[], secret: Code): Clue[] | undefined {
  if (!guesses.every((guess) => isSameData(parseCode(rules, guess), accept(guess)))) return undefined;
  const rows = guesses.map((guess) => ({guess, score: score(secret, guess)}));
  return isOnlyFit(rules, rows, secret) ? rows : undefined;
}

/** The file as it stands, with whatever a later release may have put in it. */
export function decodeSettings(data: unknown): Record<string, unknown> | undefined {
  return v.is(v.looseObject({version: v.literal(1)}), data) ? data : undefined;
}

export function isLaterSettings(data: unknown): boolean {
  return v.is(v.object({version: v.pipe(v.number(), v.gtValue(1))}), data);
}

/** A setting whose value is not known here is left out, and takes no other with it. */
export function knownSettings(file: Record<string, unknown>): Partial<Settings> {
  const known = Object.entries(file).filter(([name, value]) =>
    name === 'language'
      ? v.is(v.picklist(languages), value)
      : name in defaultSettings && typeof value === 'boolean',
  );
  return Object.fromEntries(known);
}

import type {GuessHint} from '../coach/guess-hint.js';
import {asMarks, type Claim} from '../engine/claims.js';
import {isOnlyFit} from '../engine/clues.js';
import type {Draft} from '../engine/draft.js';
import {type Game, isPuzzle, mainBoard} from '../engine/game.js';
import type {Rules} from '../engine/rules.js';
import {isImpossible, isSupposed, provenBy, type Step} from '../engine/steps.js';
import {shownNotes} from '../match/match.js';
import {type Notes, noteKey, pinnedNumber, withClaims, withHints} from '../match/notes.js';
import type {CommandName} from './commands.js';
import {possibleNow} from './possible.js';
import type {HintInHand, State} from './state.js';

// A long hint or a solution, a step at a time: what has been said so far, and what the board then shows.

/** A supposition ends in two steps: the clash, with its marks still there, and what that proves. */
export type ShownStep = Readonly<{index: number; isClash: boolean}>;

export function shownSteps(steps: readonly Step[]): ShownStep[] {
  return steps.flatMap((step, index) =>
    (isImpossible(step) ? [true, false] : [false]).map((isClash) => ({index, isClash})),
  );
}

/** Whether a row says this by itself, and so takes one sentence. */
export function isSeenAtGlance({kind, premises, limit}: Step): boolean {
  return (
    premises.length === 0 && ['right', 'a', 'b', 'leading-zero', 'add-up'].includes(kind) && limit !== 'left'
  );
}

/** More than three sentences. A supposition always is. */
export function isLong(steps: readonly Step[]): boolean {
  return steps.length > 2 || (steps.length === 2 && !isSeenAtGlance(steps[0]));
}

/** One moment of a deduction. `said` ends with the step that is being read. */
export type Working = Readonly<{
  steps: readonly Step[];
  said: ShownStep[];
  /** Which step it is, from 1, of how many. A solution counts through all its deductions. */
  place: [number, number];
  notes: Notes;
  pencil: Notes;
  /** The keys of the marks that cannot all hold. */
  clashing: string[];
  citedRows: number[];
  namedDigits: string[];
}>;

/** `at` counts from 0 through all the deductions. `notes` are those from before the first. */
export function workingAt(
  deductions: readonly (readonly Step[])[],
  at: number,
  notes: Notes,
  rules: Rules,
): Working | undefined {
  const all = deductions.flatMap((steps, deduction) =>
    shownSteps(steps).map((shown, count) => ({...shown, deduction, count})),
  );
  if (!all[at]) return undefined;
  const {deduction, count, index, isClash} = all[at];
  const steps = deductions[deduction];
  const step = steps[index];
  const done = steps.slice(0, isClash ? index : index + 1);
  const proven = withClaims(notes, [...deductions.slice(0, deduction), done].flatMap(provenBy), rules);

  const isOpen = isSupposed(done, done.length - 1);
  const supposed = isOpen
    ? done.slice(done.findLastIndex(({kind}) => kind === 'suppose')).flatMap(({conclusions}) => conclusions)
    : [];
  // The places that a digit has run out of, or the digits that a place has.
  const barred =
    isClash && step.rows.length === 0
      ? (step.digits ?? []).filter(({place}) => place).map((cell): Claim => ({...cell, is: 'not-at'}))
      : [];
  const isConclusion = isImpossible(step) && !isClash;
  return {
    steps,
    said: shownSteps(steps).slice(0, count + 1),
    place: [at + 1, all.length],
    notes: proven,
    pencil: withClaims({}, [...supposed, ...barred], rules),
    clashing: isClash
      ? [...step.premises, ...barred]
          .flatMap((claim) => asMarks(claim, rules))
          .map(({digit, place}) => noteKey(digit, place))
      : [],
    citedRows: isConclusion ? [] : step.rows,
    namedDigits: (isClash ? step.premises : step.conclusions).map(({digit}) => digit),
  };
}

/** The long hint that is being read. The game has kept all of it already, so leaving it loses nothing. */
export function deductionInHand({match, turn: {hint}}: State): Working | undefined {
  if (hint?.kind !== 'deduction') return undefined;
  const board = mainBoard(match.game);
  const before = withHints(match.notes, board.hints.slice(0, -1), match.game.rules);
  return workingAt([board.hints.at(-1)?.steps ?? []], hint.step, before, match.game.rules);
}

export function buildInHand({turn: {hint}}: State): Extract<HintInHand, {kind: 'build'}> | undefined {
  return hint?.kind === 'build' ? hint : undefined;
}

/** What the box shows at each step of a guess hint: the drafts, and then the best guess if that is a test. */
export function draftsOf({best, fits}: GuessHint): Draft[] {
  return [
    ...(fits?.build.map(({draft}) => draft) ?? []),
    ...(best.guess === fits?.guess ? [] : [best.guess]),
  ];
}

/** Which step of a long hint is shown, from 1, and of how many. */
export function placeInHint(state: State): [number, number] | undefined {
  const build = buildInHand(state);
  return build ? [build.step + 1, draftsOf(build.given).length] : deductionInHand(state)?.place;
}

/** What an empty box shows, and Enter would play. */
export function offeredGuess(state: State): Draft | undefined {
  const build = buildInHand(state);
  return build ? draftsOf(build.given)[build.step] : state.turn.suggestion;
}

/** Whether this key goes on in the hint that is being read, and asks for no other. */
export function stepsOn(state: State, name: CommandName): boolean {
  const [step = 0, steps = 0] = placeInHint(state) ?? [];
  return buildInHand(state) ? name === 'hint' : (name === 'hint' || name === 'more') && step < steps;
}

/** What the next hint is. The guess is the `secret` if no other number is left. */
export function nextHint(state: State): 'deduction' | 'guess' | 'secret' {
  const {game} = state.match;
  if (isPuzzle(game)) return 'deduction';

  const {clues} = mainBoard(game);
  const pinned = pinnedNumber(shownNotes(state.match), game.rules);
  const isWorkedOut = pinned !== undefined && isOnlyFit(game.rules, clues, pinned);
  if (clues.length > 0 && !hasHadHint(game) && !isWorkedOut) return 'deduction';
  return possibleNow(game.rules, clues) === 1 && !state.turn.suggestion ? 'secret' : 'guess';
}

/** On this turn. A check is no hint. */
export function hasHadHint({moves}: Game): boolean {
  return moves.findLast((move) => move.type !== 'hint' || !move.isCheck)?.type === 'hint';
}

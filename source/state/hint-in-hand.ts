// The long hint that is being read, and what the next one will be.

import type {GuessHint} from '../coach/guess-hint.js';
import {firstFit, isOnlyFit} from '../engine/clues.js';
import type {Code} from '../engine/code.js';
import {type Draft, gap, parseDraft} from '../engine/draft.js';
import {type Game, isPuzzle, mainBoard} from '../engine/game.js';
import {shownNotes} from '../match/match.js';
import {pinnedNumber, withHints} from '../match/notes.js';
import type {CommandName} from './commands.js';
import {possibleNow} from './possible.js';
import type {HintInHand, State} from './state.js';
import {type Working, workingAt} from './stepping.js';

/** None while the player types over a build. Backspace takes the typing back, and the build is there again. */
export function hintInHand({ui: {hint, box}}: State): HintInHand | undefined {
  return hint?.kind === 'build' && box.typing ? undefined : hint;
}

/** The long hint that is being read. The game has kept all of it already, so leaving it loses nothing. */
export function deductionInHand({match, ui: {hint}}: State): Working | undefined {
  if (hint?.kind !== 'deduction') return undefined;
  const board = mainBoard(match.game);
  const before = withHints(match.notes, board.hints.slice(0, -1), match.game.rules);
  return workingAt([board.hints.at(-1)?.steps ?? []], hint.step, before, match.game.rules);
}

export function buildInHand(state: State): Extract<HintInHand, {kind: 'build'}> | undefined {
  const hint = hintInHand(state);
  return hint?.kind === 'build' ? hint : undefined;
}

/** Whether a step is shown, and not the player's own draft. */
export function isOnStep(state: State): boolean {
  return (hintInHand(state)?.step ?? -1) >= 0;
}

/** A build, or a hint from a draft, writes into the box. Any other hint only offers its guess there. */
export function takesBox({build, own}: GuessHint): boolean {
  return build !== undefined || own !== undefined;
}

/** What the box shows at each step of a hint that takes it. */
export function draftsOf({advice, build = []}: GuessHint): Draft[] {
  return build.length > 0 ? build.map(({draft}) => draft) : [advice.guess];
}

/** Which step of a long hint is shown, from 1, and of how many. */
export function stepInHint(state: State): [number, number] | undefined {
  const build = buildInHand(state);
  if (!build) return deductionInHand(state)?.counter;
  return build.step < 0 ? undefined : [build.step + 1, draftsOf(build.given).length];
}

/** Whether this key goes on in the hint that is being read, and asks for no other. */
export function stepsOn(state: State, name: CommandName): boolean {
  if (buildInHand(state)) return name === 'hint';
  const [step = 0, steps = 0] = stepInHint(state) ?? [];
  return step < steps && (name === 'more' || (name === 'hint' && !draftToHint(state)));
}

/** Whether this arrow goes through the hint. Otherwise it moves the caret. */
export function arrowSteps(state: State, key: string): boolean {
  const [build, {text}] = [buildInHand(state), state.ui.box];
  return build ? key === 'right' || text !== build.own.text : text === '';
}

/** Filled up with gaps to the length of a number. */
export function draftInBox(state: State): Draft {
  return (state.ui.box.text.trim() || (offeredGuess(state) ?? '')).padEnd(state.match.game.rules.length, gap);
}

/** The draft that a hint goes on from, if the box has a digit. A puzzle has only deductions. */
export function draftToHint(state: State): Draft | undefined {
  return /\d/.test(state.ui.box.text) && !isPuzzle(state.match.game) ? draftInBox(state) : undefined;
}

/** The first hint of a turn is a deduction, unless the player has worked the number out. */
export function startsWithDeduction({match}: State): boolean {
  const {game} = match;
  const {clues} = mainBoard(game);
  const pinned = pinnedNumber(shownNotes(match), game.rules);
  const isWorkedOut = pinned !== undefined && isOnlyFit(game.rules, clues, pinned);
  return clues.length > 0 && !hasHadHint(game) && !isWorkedOut;
}

/** Whether the next hint would give away the only number left, which the player has neither typed nor been shown. */
export function spoilsSecret(state: State): boolean {
  const {game} = state.match;
  const {clues} = mainBoard(game);
  const draft = draftToHint(state);
  if (isPuzzle(game) || state.ui.suggestion || hintedGuess(game) || possibleNow(game.rules, clues) > 1)
    return false;
  if (!draft) return !startsWithDeduction(state);
  return parseDraft(game.rules, draft).ok && draft !== firstFit(game.rules, clues);
}

/** The guess that a hint has given on this turn, if one has. */
export function hintedGuess(game: Game): Code | undefined {
  const {clues, hints} = mainBoard(game);
  return hints.findLast(({guess, after}) => guess && after === clues.length)?.guess;
}

/** Whether a hint has been given on this turn. A check is saved as a hint, but does not count here. */
export function hasHadHint({moves}: Game): boolean {
  return moves.findLast((move) => move.type !== 'hint' || !move.isCheck)?.type === 'hint';
}

/** What an empty box shows, and Enter would play. During a build nothing is offered, as its steps are in the box. */
export function offeredGuess({ui: {hint, suggestion}}: State): Code | undefined {
  return hint?.kind === 'build' ? undefined : suggestion;
}

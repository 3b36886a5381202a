import {evidenceOf} from '../../coach/deduction/evidence.js';
import {levelWithoutSupposing} from '../../coach/deduction/work-through.js';
import {setPuzzle} from '../../coach/puzzle.js';
import {packedFits, suspectRows} from '../../engine/clues.js';
import {unpack} from '../../engine/code.js';
import {usualTurns} from '../../engine/modes.js';
import {limits} from '../../engine/rules.js';
import {difficulties} from '../../engine/steps.js';
import {classicSetup, type Setup} from '../../match/match.js';
import type {Services} from '../../state/store.js';
import {random} from '../../system/random.js';
import {oneOf, rulesOf} from '../game-options.js';
import {type Invocation, UsageError} from '../invocation.js';
import {withProgress} from '../output.js';
import {describeContradiction, readClues} from '../read-clues.js';

/** PowerShell would join the lines of `$(cat FILE)`. */
const contentsOfFile =
  process.platform === 'win32' ? '(Get-Content -Raw -Encoding UTF8 FILE)' : '"$(cat FILE)"';

/** The puzzle that the command line gives, the unfinished one, or a new one. */
export async function puzzleSetup(
  invocation: Invocation,
  services: Services,
  isLineMode: boolean,
): Promise<Setup> {
  const {operands, t} = invocation;
  const difficulty = oneOf(invocation, 'level', difficulties) ?? 'easy';
  if (operands.length > 0) return givenPuzzle(invocation);

  const setup: Setup = {...classicSetup, mode: 'puzzle', rules: rulesOf(invocation), difficulty};
  // The full screen sets its own, on the solver's thread.
  if (!isLineMode || services.open(setup, true).resumed) return setup;
  const start = withProgress(invocation.io, (show) => {
    show(t.puzzle.setting);
    return setPuzzle(setup.rules, difficulty, random);
  });
  if (!start) throw new UsageError(t.puzzle.none(t.levels[difficulty]));
  return {...setup, ...start};
}

async function givenPuzzle(invocation: Invocation): Promise<Setup> {
  const {operands, t} = invocation;
  // Standard input is where the answers come from.
  if (operands.join() === '-') throw new UsageError(t.puzzle.fromFile(`1a2b puzzle ${contentsOfFile}`));
  const list = await readClues(invocation, usualTurns('puzzle'));
  const {rules, clues: given} = list;
  if (given.length > limits.turns.max) throw new UsageError(t.puzzle.tooLong(limits.turns.max));
  const fits = packedFits(rules, given);
  if (fits.length > 1) throw new UsageError(t.puzzle.manyFit(fits.length));
  if (fits.length === 0) throw new UsageError(describeContradiction(list, suspectRows(rules, given), t));
  const difficulty = levelWithoutSupposing(evidenceOf(rules, given)) ?? 'hard';
  const secret = unpack(fits[0], rules.length);
  return {...classicSetup, mode: 'puzzle', rules, given, secret, difficulty, origin: 'rows'};
}

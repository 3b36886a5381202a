import {evidenceOf} from '../../coach/deduction/evidence.js';
import {isExplained, workThrough} from '../../coach/deduction/work-through.js';
import {allFits, type Clue, fewNumbers} from '../../engine/clues.js';
import type {Code} from '../../engine/code.js';
import type {Rules} from '../../engine/rules.js';
import {hardestOf} from '../../engine/steps.js';
import type {Messages} from '../../i18n/en/index.js';
import {solutionAsJson, stepsAsJson} from '../../line/json-shapes.js';
import {canProve} from '../../solver/proof.js';
import {type Solution, solve} from '../../solver/solve.js';
import {wrapText} from '../../text/columns.js';
import {formatGuesses} from '../../text/format.js';
import {walkthroughLines} from '../../text/reasoning.js';
import {type Invocation, UsageError} from '../invocation.js';
import {printAnswer, withProgress} from '../output.js';
import {clueLines, describeContradiction, mentionUnreadInput, readClues} from '../read-clues.js';

/** Gives the exit status. */
export async function solveClues(invocation: Invocation): Promise<number> {
  const {flags, t} = invocation;
  const list = await readClues(invocation);
  const {rules, clues} = list;
  mentionUnreadInput(invocation);
  const solution = flags.prove ? prove(rules, clues, invocation) : solve(rules, clues);
  const numbers = solution.possible <= fewNumbers ? allFits(rules, clues) : undefined;
  const walkthrough = solution.possible === 1 ? workThrough(evidenceOf(rules, clues)) : undefined;
  const steps = walkthrough?.flatMap((each) => stepsAsJson(each, list, t));
  const level = walkthrough && isExplained(walkthrough) ? hardestOf(walkthrough.flat()) : undefined;
  const lines = walkthrough
    ? [...walkthroughLines(walkthrough, list, t), t.solve.answer(solution.guess ?? '')]
    : solution.guess
      ? linesOf({...solution, guess: solution.guess}, numbers ?? [], t)
      : [describeContradiction(list, solution.suspects ?? [], t)];
  printAnswer(invocation, {...solutionAsJson(solution), numbers, level, steps}, [
    ...clueLines(list, t),
    ...lines,
  ]);
  return solution.possible === 0 ? 1 : 0;
}

/** The search never yields, and needs no handler: Ctrl+C simply ends the process. */
function prove(rules: Rules, clues: Clue[], {t, io}: Invocation): Solution {
  if (!canProve(rules)) throw new UsageError(t.usageError.tooLargeToProve);
  return withProgress(io, (show) => {
    show(t.solve.proving(0));
    return solve(rules, clues, {onProgress: (positions) => show(t.solve.proving(positions))});
  });
}

function linesOf(
  {possible, guess, total, probe}: Solution & {guess: Code},
  numbers: string[],
  t: Messages,
): string[] {
  return [
    t.solve.possible(possible),
    ...(numbers.length > 0 ? wrapText(numbers.join(' '), 76).map((line) => `  ${line}`) : []),
    total === undefined
      ? t.solve.estimate(guess)
      : t.solve.exact(guess, formatGuesses(total / possible), total),
    ...(probe ? [t.solve.probe] : []),
  ];
}

import ansi from 'ansi-escapes';
import {allFits, type Clue} from '../../engine/clues.js';
import {parseCode} from '../../engine/code.js';
import type {Rules} from '../../engine/rules.js';
import {parseScore} from '../../engine/score.js';
import {normalize} from '../../engine/text.js';
import type {Messages} from '../../i18n/index.js';
import {workThrough} from '../../solver/deduction/deduce.js';
import {canProve} from '../../solver/proof.js';
import {type Solution, solve, solveAfresh} from '../../solver/solve.js';
import {wrapText} from '../../text/columns.js';
import {describeProblem} from '../../text/describe.js';
import {formatGuesses, sanitize, sentences} from '../../text/format.js';
import {deductionText, stepMessages} from '../../text/reasoning.js';
import {type Invocation, UsageError} from '../context.js';
import {rulesOf} from '../game-options.js';
import {printAnswer} from '../output.js';

const mostListed = 30;

export function solveClues(invocation: Invocation): void {
  const {flags, t} = invocation;
  const rules = rulesOf(invocation);
  const clues = invocation.operands.map((operand) => clueOf(operand, rules, t));
  const solution = flags.prove ? prove(rules, clues, t) : solve(rules, clues);
  const numbers = solution.possible <= mostListed ? allFits(rules, clues) : undefined;
  const deductions = solution.possible === 1 ? workThrough(rules, clues) : undefined;
  const steps = deductions?.flatMap((deduction) =>
    deduction.steps.length > 0
      ? stepMessages(deduction, rules, t)
      : {rows: deduction.proven[0].rows, message: deductionText(deduction, rules, t)},
  );
  const lines = deductions
    ? [
        ...deductions.map((deduction) => deductionText(deduction, rules, t)),
        t.solve.answer(solution.guess ?? ''),
      ]
    : linesOf(solution, numbers ?? [], t);
  printAnswer(invocation, {...solution, numbers, steps}, lines);
  if (solution.possible === 0) process.exitCode = 1;
}

function clueOf(operand: string, rules: Rules, t: Messages): Clue {
  const wrong = (problem: string): UsageError =>
    new UsageError(t.usageError.about(sanitize(operand), problem));
  const halves = normalize(operand).split('=');
  if (halves.length !== 2) throw wrong(t.usageError.badClue);
  const guess = parseCode(rules, halves[0]);
  if (!guess.ok) throw wrong(describeProblem(guess.problem, rules, t));
  const score = parseScore(rules, halves[1]);
  if (!score.ok) throw wrong(describeProblem(score.problem, rules, t));
  return {guess: guess.value, score: score.value};
}

/** The search never yields, and needs no handler: Ctrl+C simply ends the process. */
function prove(rules: Rules, clues: Clue[], t: Messages): Solution {
  if (!canProve(rules)) throw new UsageError(t.usageError.tooLargeToProve);
  const show = (text: string): void => {
    if (process.stderr.isTTY && process.env.TERM !== 'dumb')
      process.stderr.write(`\r${text}${ansi.eraseEndLine}`);
  };
  show(t.solve.proving(0));
  const solution = solveAfresh(rules, clues, (positions) => show(t.solve.proving(positions)));
  show('');
  return solution;
}

function linesOf(
  {possible, guess, total, probe, suspects = []}: Solution,
  numbers: string[],
  t: Messages,
): string[] {
  if (guess === undefined) return [sentences(t, t.refused.contradiction, t.refused.suspects(suspects))];
  return [
    t.solve.possible(possible),
    ...(numbers.length > 0 ? wrapText(numbers.join(' '), 76).map((line) => `  ${line}`) : []),
    total === undefined
      ? t.solve.estimate(guess)
      : t.solve.exact(guess, formatGuesses(total / possible), total),
    ...(probe ? [t.solve.probe] : []),
  ];
}

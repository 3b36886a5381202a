import type {Build, BuildStep} from '../coach/build.js';
import {
  copiesIn,
  type Draft,
  gap,
  neediestRow,
  offDigits,
  parseDraft,
  type Tally,
  tallyOf,
} from '../engine/draft.js';
import {type Game, mainBoard} from '../engine/game.js';
import {digitsOf} from '../engine/rules.js';
import {provenBy} from '../engine/steps.js';
import type {Messages} from '../i18n/en/index.js';
import {tabulate} from './columns.js';
import {clueRows, type Paragraph, sentences} from './format.js';
import {describeProblem} from './problems.js';
import type {Rows} from './reasons.js';

// A build and a tally, in words.

/** `1A`, `2B` or `1A2B`. */
export function pegsNamed({a, b}: Pick<Tally, 'a' | 'b'>): string {
  return (a > 0 ? `${a}A` : '') + (b > 0 ? `${b}B` : '');
}

export function buildStepText(step: BuildStep, t: Messages): string {
  const words = t.build;
  if (step.kind !== 'fill')
    return step.kind === 'add' ? words.add(step.digits) : words.leaveOut(step.rows, step.digits);
  const {row, rows, needs, had, kept, moved} = step;
  const others = rows.filter((each) => each !== row);
  // With repeats a kept digit may turn a B into an A, and then the picks do not add up to what the row needed.
  const addsUp = needs.a === kept.length && needs.b === moved.length;
  const picks = words.picks(kept, moved);
  return sentences(
    t,
    addsUp ? words.fill(row, had, pegsNamed(needs), picks) : words.forRow(row, picks),
    others.length > 0 && words.alsoFills(others),
  );
}

/** For line mode: each draft beside its sentence. */
export function buildLines(build: Build, t: Messages): string[] {
  return build.map((step) => `${step.draft}  ${buildStepText(step, t)}`);
}

export function tallyText(tally: Tally, t: Messages): string {
  return tally.is === 'filled' ? t.tally.filled : t.tally[tally.is](pegsNamed(tally));
}

/** For line mode: each row with its tally. */
export function tallyLines(draft: Draft, {rules, clues}: Rows, t: Messages): string[] {
  return tabulate(
    clueRows(clues).map((row, index) => [row, tallyText(tallyOf(draft, clues[index], rules), t)]),
    'll',
  );
}

/** What the method says to do next with a draft. */
export function nextPick(draft: Draft, game: Game, t: Messages): Paragraph {
  const [{rules}, {clues, hints}] = [game, mainBoard(game)];
  const words = t.tally;
  const parsed = parseDraft(rules, draft);
  if (!parsed.ok) return {text: describeProblem(parsed.problem, rules, t), tone: 'alarm'};
  const overfull = clues.findIndex((clue) => tallyOf(draft, clue, rules).is === 'too-many') + 1;
  if (overfull > 0) return {text: words.overfull(overfull), tone: 'alarm'};

  const provenOut = hints.flatMap(({steps}) => provenBy(steps)).filter(({is}) => is === 'absent');
  const off = [...offDigits(draft, clues), ...provenOut.map(({digit}) => digit)];
  const isFree = (digit: string): boolean =>
    !off.includes(digit) && (rules.repeats || !draft.includes(digit));
  const next = neediestRow(draft, clues, rules);
  if (!next) {
    if (!draft.includes(gap)) return {text: t.fits(draft), tone: 'accent'};
    const free = digitsOf(rules).map(String).filter(isFree);
    const isEnough = free.length >= (rules.repeats ? 1 : copiesIn(draft, gap));
    return isEnough ? {text: words.addFrom(free)} : {text: words.noDigit, tone: 'alarm'};
  }

  // A digit is kept in its own place, and moved to any other.
  const gaps = [...draft].flatMap((each, place) => (each === gap ? place : []));
  const toKeep = gaps.map((place) => next.guess[place]).filter(isFree);
  const toMove = [...next.guess].filter(
    (digit) => isFree(digit) && gaps.some((place) => next.guess[place] !== digit),
  );
  const offered = [...next.guess].filter(
    (digit) => (next.a > 0 && toKeep.includes(digit)) || (next.b > 0 && toMove.includes(digit)),
  );
  const canFill =
    next.a <= toKeep.length &&
    next.b <= toMove.length &&
    next.a + next.b <= Math.min(offered.length, gaps.length);
  if (!canFill) return {text: words.stuck(next.row, pegsNamed(next)), tone: 'alarm'};
  return {text: words.takeFrom(next.row, next, [...new Set(offered)])};
}

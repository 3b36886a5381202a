import type {Build} from '../coach/build.js';
import type {Deduction} from '../coach/deduction/deduce.js';
import type {TaughtReview} from '../coach/lesson.js';
import {buildOfTurn} from '../coach/tips.js';
import type {ReviewedTurn} from '../coach/turn.js';
import {type Clue, type Correction, correctionsFor, type Rows} from '../engine/clues.js';
import {type Draft, gap} from '../engine/draft.js';
import {type Board, type Game, mainBoard, outcome, turnsTaken} from '../engine/game.js';
import type {ForEachRule, Rules} from '../engine/rules.js';
import {score} from '../engine/score.js';
import {type Step, stepKinds} from '../engine/steps.js';
import type {Messages} from '../i18n/en/index.js';
import {dayOf} from '../match/match.js';
import {type Costs, type Progress, progressGames, progressOf, recentGames} from '../match/progress.js';
import type {Statistics, Totals} from '../match/statistics.js';
import type {Solution} from '../solver/solve.js';
import {nextPickIn} from '../state/tally.js';
import {buildStepText} from '../text/build.js';
import {lessonParagraphs} from '../text/coaching.js';
import {joined} from '../text/format.js';
import {stepSentences} from '../text/reasoning.js';

// What is promised to scripts, field by field, so that no rename inside can reach them.

export function rulesAsJson({length, digits, repeats, turns, leadingZero}: Rules): object {
  return {length, digits, repeats, turns, leadingZero} satisfies ForEachRule<unknown>;
}

export function clueAsJson({guess, score}: Clue): object {
  return {guess, score};
}

export function correctionAsJson({row, score}: Correction): object {
  return {row, score};
}

export function factAsJson({digit, is, place, rows}: Deduction['facts'][number]): object {
  return {digit, is, place, rows};
}

export function stepsAsJson(steps: readonly Step[], rows: Rows, t: Messages): object[] {
  return stepSentences(steps, rows, t).map((message, index) => ({
    rows: steps[index].rows.toSorted((one, other) => one - other),
    level: stepKinds[steps[index].kind].level,
    message,
  }));
}

export function buildAsJson(build: Build, t: Messages): object[] {
  return build.map((step) => ({draft: step.draft, rows: step.rows, message: buildStepText(step, t)}));
}

export function checkAsJson(draft: Draft, game: Game): object {
  const {clues} = mainBoard(game);
  const next = nextPickIn(game, draft);
  const [objection] = draft.includes(gap) ? [] : correctionsFor(draft, clues);
  return {
    guess: draft,
    fits: next.is === 'fits',
    ...(objection && correctionAsJson(objection)),
    scores: clues.map(({guess}) => score(draft, guess)),
    offer:
      next.is === 'offer'
        ? {
            row: next.row?.row ?? null,
            picks: next.picks.map(({digit, offset}) => ({digit, place: offset + 1})),
          }
        : null,
  };
}

export function solutionAsJson({possible, guess, exact, total, probe, suspects}: Solution): object {
  return {possible, guess, exact, total, probe, suspects};
}

export function reviewAsJson(review: TaughtReview, game: Game, board: Board, t: Messages): object {
  const {par, turns, lesson} = review;
  const build = buildOfTurn(lesson);
  return {
    par,
    turns: turns.map(turnAsJson),
    lesson: lesson
      ? {
          tip: lesson.slip?.tip,
          row: lesson.row,
          guess: lesson.figures.guess,
          better: lesson.slip?.instead,
          build: build && buildAsJson(build, t),
          message: joined(t, lessonParagraphs(review, game, board, t)),
        }
      : null,
  };
}

function turnAsJson({figures, slip}: ReviewedTurn): object {
  const {guess, score, before, after, best, ruledOutBy, bestRefused, probe, cost, luck, exact, verdict} =
    figures;
  return {
    guess,
    score,
    before,
    after,
    best,
    ruledOutBy: ruledOutBy && correctionAsJson(ruledOutBy),
    bestRefused,
    probe,
    cost,
    luck,
    exact,
    verdict,
    slip: slip && {tip: slip.tip, better: slip.instead},
  };
}

export function statisticsAsJson(statistics: Statistics, costs: Costs): object {
  const {played, won, assisted, streak, bestStreak, dailyStreak, bestDailyStreak, history} = statistics;
  const progress = progressOf(progressGames(history), costs);
  return {
    played,
    won,
    assisted,
    streak,
    bestStreak,
    dailyStreak,
    bestDailyStreak,
    groups: statistics.groups.map(totalsAsJson),
    puzzles: statistics.puzzles.map(({level, played, solved, clean}) => ({level, played, solved, clean})),
    recent: history.slice(0, recentGames).map((match, index) => ({
      number: index + 1,
      mode: match.game.mode,
      rules: rulesAsJson(match.game.rules),
      date: dayOf(match),
      result: outcome(match.game),
      turns: turnsTaken(match.game),
      cost: costs[match.id]?.total ?? null,
    })),
    progress: progress && progressAsJson(progress),
  };
}

function totalsAsJson(totals: Totals): object {
  const {mode, strict, level, assisted, played, won, drawn, average, spread, par} = totals;
  return {
    mode,
    rules: rulesAsJson(totals.rules),
    strict,
    level,
    assisted,
    played,
    won,
    drawn,
    average,
    spread,
    par,
  };
}

function progressAsJson({games, cost, earlierCost, slips, earlierSlips, habit, tips}: Progress): object {
  return {
    games,
    cost,
    earlierCost,
    slips,
    earlierSlips,
    habit,
    tips: tips.map(({tip, games, earlierGames}) => ({tip, games, earlierGames})),
  };
}

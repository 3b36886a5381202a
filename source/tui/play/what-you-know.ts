// What you know: the rows in words, and every hint of this game.

import stringWidth from 'string-width';
import {isFact} from '../../engine/claims.js';
import type {Clue} from '../../engine/clues.js';
import {activeBoard, isUnset, positionOf, turnsTaken} from '../../engine/game.js';
import {provenBy, type Step} from '../../engine/steps.js';
import type {Messages} from '../../i18n/en/index.js';
import type {GameEvent} from '../../state/events.js';
import type {State} from '../../state/state.js';
import {isLong} from '../../state/stepping.js';
import {claimsText} from '../../text/claims.js';
import {turnText} from '../../text/coaching.js';
import {tabulate} from '../../text/columns.js';
import {introOf} from '../../text/events.js';
import {joined, type Paragraph} from '../../text/format.js';
import {type HintEvent, hintParagraphs} from '../../text/hints.js';
import {methodParagraphs} from '../../text/method.js';
import {scoreInWords} from '../../text/puzzle.js';
import {stepParagraphs} from '../../text/reasoning.js';
import type {Rows} from '../../text/reasons.js';
import {placeNews} from './news.js';

/** The oldest first. Before the first turn it begins with what the game is about. */
export function knownEntries(state: State, t: Messages, width: number, withRows: boolean): Paragraph[][] {
  const {game} = state.match;
  const board = activeBoard(game);
  const position = positionOf(game, board);
  const {beside} = placeNews(state, true);
  const news = beside.find((event) => event.type === 'suggested');
  const hints = board.hints.map((hint): Paragraph[] => {
    if (hint.steps.length === 0) return [];
    const isFresh = hint === board.hints.at(-1) && hint.after === board.clues.length && !isLong(hint.steps);
    return isFresh
      ? stepParagraphs(hint.steps, position, t)
      : [{text: recap(hint.steps, position, t), tone: 'dim'}];
  });
  // A suggested guess is said once, and goes when its turn is over.
  const guess = board.hints.findLast((hint) => hint.guess && hint.after === board.clues.length)?.guess;
  const suggested: Paragraph[] =
    guess && !state.showsTally && !news ? [{text: t.advice.try(guess), tone: 'accent'}] : [];
  const latest = news ? [newsOfHint(news, state, t)] : [];
  const intro =
    turnsTaken(game) === 0 && !isUnset(game) && board.hints.length === 0
      ? [{text: introOf(state.match, t)}]
      : [];
  const rows = withRows ? rowParagraphs(board.clues, t, width) : [];

  const verdict = beside.flatMap((event): Paragraph[] =>
    event.type === 'verdict' ? verdictNews(event, state, t) : [],
  );
  const method = state.match.showsMethod ? methodParagraphs(t) : [];
  return [intro, rows, method, ...hints, suggested, ...latest, verdict].filter((entry) => entry.length > 0);
}

/** Of a long hint, only what it proved. */
export function recap(steps: readonly Step[], rows: Rows, t: Messages): string {
  const facts = provenBy(steps).filter(isFact);
  if (!isLong(steps)) return joined(t, stepParagraphs(steps, rows, t));
  return t.reasoning.sentence(claimsText(facts.length > 0 ? facts : steps[steps.length - 1].conclusions, t));
}

export function verdictNews(
  {turn}: Extract<GameEvent, {type: 'verdict'}>,
  {match}: State,
  t: Messages,
): Paragraph[] {
  return [
    {text: turnText(turn, positionOf(match.game), t), tone: 'accent'},
    {text: t.retry.again.key, tone: 'dim'},
  ];
}

export function newsOfHint(event: HintEvent, {match, suggestion}: State, t: Messages): Paragraph[] {
  const invitation = event.type === 'suggested' ? t.enterTakes : t.enterPlays;
  return hintParagraphs(event, positionOf(match.game), t, suggestion && invitation);
}

/** With their guesses, if every row then still takes one line. */
function rowParagraphs(clues: readonly Clue[], t: Messages, width: number): Paragraph[] {
  const cells = clues.map(({guess, score}, index) => [`${index + 1}`, guess, scoreInWords(score, t)]);
  const full = tabulate(cells, 'rll');
  const lines = full.every((line) => stringWidth(line) <= width)
    ? full
    : tabulate(
        cells.map((row) => row.toSpliced(1, 1)),
        'rl',
      );
  return lines.map((text) => ({text}));
}

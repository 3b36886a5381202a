// What you know: the rows in words, and every hint of this game.

import stringWidth from 'string-width';
import type {Clue} from '../../engine/clues.js';
import {activeBoard, positionOf, turnsTaken} from '../../engine/game.js';
import type {Messages} from '../../i18n/en/index.js';
import type {GameEvent} from '../../state/events.js';
import type {State} from '../../state/state.js';
import {focusText, retryVerdict} from '../../text/coaching.js';
import {tabulate} from '../../text/columns.js';
import {introOf} from '../../text/events.js';
import {joined, type Paragraph} from '../../text/format.js';
import {type HintEvent, hintParagraphs} from '../../text/hints.js';
import {scoreInWords} from '../../text/puzzle.js';
import {stepParagraphs} from '../../text/reasoning.js';
import {isHint, placeNews} from './news.js';

/** The oldest first. Before the first turn it begins with what the game is about. */
export function knownEntries(state: State, t: Messages, width: number, withRows: boolean): Paragraph[][] {
  const {game} = state.match;
  const board = activeBoard(game);
  const position = positionOf(game, board);
  const hints = board.hints.map(({after, steps, guess}, index) => {
    const paragraphs: Paragraph[] = [
      ...stepParagraphs(steps, position, t),
      {text: guess ? t.advice.try(guess) : '', tone: 'accent'},
    ];
    if (index < board.hints.length - 1 || (guess && after < board.clues.length))
      return [{text: joined(t, paragraphs), tone: 'dim' as const}];
    return paragraphs;
  });

  // The hint that has just come has more to say than is kept of it. A suggestion is not kept at all.
  const {beside} = placeNews(state, true);
  const news = beside.find(isHint);
  const latest = news ? [newsOfHint(news, state, t)] : [];
  const intro = turnsTaken(game) === 0 && hints.length === 0 ? [{text: introOf(state.match, t)}] : [];
  const rows = withRows ? rowParagraphs(board.clues, t, width) : [];
  const kept = news && news.type !== 'suggested' ? hints.slice(0, -1) : hints;
  const verdict = beside.flatMap((event): Paragraph[] =>
    event.type === 'verdict' ? verdictNews(event, state, t) : [],
  );
  const focus: Paragraph[] = state.match.focus ? [{text: focusText(state.match, t), tone: 'dim'}] : [];
  return [intro, focus, rows, ...kept, ...latest, verdict].filter((entry) => entry.length > 0);
}

export function verdictNews(
  {turn, first}: Extract<GameEvent, {type: 'verdict'}>,
  {match}: State,
  t: Messages,
): Paragraph[] {
  return [
    {text: retryVerdict(turn, first, positionOf(match.game), t), tone: 'accent'},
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

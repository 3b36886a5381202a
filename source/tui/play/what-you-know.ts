import {isFact} from '../../engine/claims.js';
import type {Rows} from '../../engine/clues.js';
import {activeBoard, type Board, isUnset, positionOf, turnsTaken} from '../../engine/game.js';
import {digitsOf} from '../../engine/rules.js';
import {pegsOf} from '../../engine/score.js';
import {provenBy, type Step} from '../../engine/steps.js';
import type {Messages} from '../../i18n/en/index.js';
import type {GameEvent} from '../../state/events.js';
import {hintedGuess} from '../../state/hint-in-hand.js';
import type {State} from '../../state/state.js';
import {isLong} from '../../state/stepping.js';
import {claimsText} from '../../text/claims.js';
import {verdictText} from '../../text/coaching.js';
import {introOf} from '../../text/events.js';
import {joined, type Paragraph} from '../../text/format.js';
import {type HintEvent, hintParagraphs} from '../../text/hints.js';
import {methodParagraphs} from '../../text/method.js';
import {stepParagraphs} from '../../text/reasoning.js';
import {placeNews} from './news.js';

// What you know: every hint of this game, and what the board does not show by itself.

/** The pane is named for what it holds. The oldest entry is first. */
export function knownPane(state: State, t: Messages): {title: string; entries: Paragraph[][]} {
  const {game} = state.match;
  const board = activeBoard(game);
  const position = positionOf(game, board);
  const {beside} = placeNews(state, true);
  const hints = board.hints
    .filter(({steps}) => steps.length > 0)
    .map((hint): Paragraph[] => {
      const isFresh = hint === board.hints.at(-1) && hint.after === board.clues.length && !isLong(hint.steps);
      return isFresh
        ? stepParagraphs(hint.steps, position, t)
        : [{text: recap(hint.steps, position, t), tone: 'dim'}];
    });
  // A hinted guess is said once, and goes when its turn is over.
  const guess = hintedGuess(game);
  const news = beside.flatMap((event): Paragraph[][] => {
    if (event.type === 'suggested') return [newsOfHint(event, state, t)];
    return event.type === 'verdict' ? [verdictNews(event, state, t)] : [];
  });
  const hinted: Paragraph[][] =
    guess && !state.turn.showsTally && news.length === 0
      ? [[{text: t.advice.try(guess), tone: 'accent'}]]
      : [];
  const said = [...hints, ...hinted, ...news];
  if (said.length > 0) return {title: t.board.known, entries: said};
  if (showsMethod(state, board)) return {title: t.method.title, entries: [methodParagraphs(t)]};
  const entries = standingEntries(state, board, t);
  return {title: entries.length > 0 ? t.board.known : '', entries};
}

/** After a game that broke a row, and for a newcomer once the first score has been explained. */
function showsMethod({match, visit}: State, board: Board): boolean {
  const turns = turnsTaken(match.game, board);
  if (match.showsMethod) return true;
  return visit.isNewcomer === true && turns > 0 && board.clues.length > 1 && board.guesser !== 'computer';
}

/** What is there while no hint has been given: what the game is about, or a newcomer's first score in words. */
function standingEntries({match, visit}: State, board: Board, t: Messages): Paragraph[][] {
  const {game} = match;
  if (turnsTaken(game, board) === 0 || board.guesser === 'computer')
    return isUnset(game) ? [] : [[{text: introOf(match, t)}]];
  const [{guess, score}] = board.clues;
  if (visit.isNewcomer) return [[{text: t.scored(guess, pegsOf(score).a, pegsOf(score).b)}]];
  const unplayed = digitsOf(game.rules).filter((digit) =>
    board.clues.every((clue) => !clue.guess.includes(`${digit}`)),
  );
  return unplayed.length > 0 ? [[{text: t.board.unplayed(unplayed), tone: 'dim'}]] : [];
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
    {text: verdictText(turn, positionOf(match.game), t), tone: 'accent'},
    {text: t.retry.again.key, tone: 'dim'},
  ];
}

export function newsOfHint(event: HintEvent, {match, turn: {suggestion}}: State, t: Messages): Paragraph[] {
  const invitation = event.type === 'suggested' ? t.enterTakes : t.enterPlays;
  return hintParagraphs(event, positionOf(match.game), t, suggestion && invitation);
}

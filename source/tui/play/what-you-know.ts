import {isFact} from '../../engine/claims.js';
import type {Rows} from '../../engine/clues.js';
import {activeBoard, isUnset, positionOf, turnsTaken} from '../../engine/game.js';
import {pegsOf} from '../../engine/score.js';
import {provenBy, type Step} from '../../engine/steps.js';
import type {Messages} from '../../i18n/en/index.js';
import {keyHint, showsPossible} from '../../state/context.js';
import type {GameEvent} from '../../state/events.js';
import {possibleNow} from '../../state/possible.js';
import type {State} from '../../state/state.js';
import {isLong} from '../../state/stepping.js';
import {checksDraft, talliedDraft} from '../../state/tally.js';
import {claimsText} from '../../text/claims.js';
import {verdictText} from '../../text/coaching.js';
import {introOf} from '../../text/events.js';
import {joined, type Paragraph} from '../../text/format.js';
import {type HintEvent, hintParagraphs} from '../../text/hints.js';
import {methodParagraphs} from '../../text/method.js';
import {stepParagraphs} from '../../text/reasoning.js';
import {nextPickParagraphs} from '../../text/tally.js';

// The pane beside the board: what the coach has to say now, under the latest hints of this game.

/** The pane is named for what it holds. The oldest entry is first. */
export function knownPane(state: State, t: Messages): {title: string; entries: Paragraph[][]} {
  const {game} = state.match;
  const board = activeBoard(game);
  const hints = board.hints
    .filter(({steps}) => steps.length > 0)
    .map(({steps}) => [{text: recap(steps, positionOf(game, board), t)}]);
  const news = state.ui.events.flatMap((event): Paragraph[][] => {
    if (event.type === 'suggested') return [newsOfHint(event, state, t)];
    return event.type === 'verdict' ? [verdictNews(event, state, t)] : [];
  });
  const check = checkNews(state, t);
  const now = check.length > 0 ? [...news, check] : news;

  const title = check.length > 0 ? t.board.check : t.board.known;
  const isBegun = turnsTaken(game, board) > 0 && board.guesser !== 'computer';
  if (state.match.showsMethod && hints.length + now.length === 0)
    return {title: t.method.title, entries: [methodParagraphs(t)]};
  if (!isBegun && hints.length === 0 && news.length === 0 && !isUnset(game))
    return {
      title: now.length + board.clues.length > 0 ? title : t.title,
      entries: [[{text: introOf(state.match, t)}], ...now],
    };
  const hasFreshHint = board.hints.findLast(({steps}) => steps.length > 0)?.after === board.clues.length;
  const saysScore = isBegun && !hasFreshHint && (state.visit.isNewcomer || now.length === 0);
  return {title, entries: [...hints, ...(saysScore ? [scoreNews(state, t)] : []), ...now]};
}

/** The latest score in words. Beside a newcomer's first, the count of numbers left is explained. */
export function scoreNews(state: State, t: Messages): Paragraph[] {
  const {game} = state.match;
  const {clues} = activeBoard(game);
  const {guess, score} = clues[clues.length - 1];
  const isCountNew = state.visit.isNewcomer && showsPossible(state) && clues.length === 1;
  return [
    {text: t.scored(guess, pegsOf(score).a, pegsOf(score).b), tone: state.visit.isNewcomer ? 'plain' : 'dim'},
    {
      text: isCountNew ? t.explainLeft(t.possible(possibleNow(game.rules, clues))) : '',
      tone: 'dim',
      isApart: true,
    },
  ];
}

export function checkNews(state: State, t: Messages): Paragraph[] {
  const draft = checksDraft(state) && talliedDraft(state);
  const onScreen = {mostPicks: 3, hintKey: keyHint(state, 'hint').at(0)};
  return draft ? nextPickParagraphs(draft, state.match.game, t, onScreen) : [];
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

export function newsOfHint(event: HintEvent, {match, ui: {suggestion}}: State, t: Messages): Paragraph[] {
  const invitation = event.type === 'suggested' ? t.enterTakes : t.enterPlays;
  return hintParagraphs(event, positionOf(match.game), t, suggestion && invitation);
}

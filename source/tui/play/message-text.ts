import {isOneOf} from '../../engine/arrays.js';
import {rivalBoard} from '../../engine/game.js';
import type {Messages} from '../../i18n/en/index.js';
import {contextOf, isWaiting, phaseOf} from '../../state/context.js';
import {type GameEvent, isRefusal} from '../../state/events.js';
import {isOnStep} from '../../state/hint-in-hand.js';
import {costsGame} from '../../state/other-games.js';
import type {State} from '../../state/state.js';
import {talliedDraft} from '../../state/tally.js';
import {dailyNews} from '../../text/daily.js';
import {describeEnding, roundsText} from '../../text/ending.js';
import {describeEvent, heldText, introOf, questionOf, resumedText, whoseTurn} from '../../text/events.js';
import {type Paragraph, sentences} from '../../text/format.js';
import {describeWarning} from '../../text/problems.js';
import {standingText} from '../../text/statistics.js';
import {isHint, newsBelow, shortHint} from './news.js';
import {checkNews, newsOfHint, scoreNews, verdictNews} from './what-you-know.js';

/** Whether "What you know" is in view, or at an ending the player's progress. */
type Surroundings = Readonly<{hasKnowledge?: boolean; hasProgress?: boolean}>;

export function gameMessage(state: State, t: Messages, surroundings: Surroundings): Paragraph[] {
  const warnings = state.ui.events
    .filter((event) => event.type === 'warning')
    .map((event): Paragraph => ({text: describeWarning(event.warning, t), tone: 'alarm'}));
  return [...warnings, ...mainMessage(state, t, surroundings)].filter(({text}) => text !== '');
}

export function hasOnlyHint(state: State, t: Messages): boolean {
  const hasHint = isOnStep(state) || shortHint(state) !== undefined;
  return hasHint && !isWaiting(state) && gameMessage(state, t, {hasKnowledge: true}).length === 0;
}

export function problemMessage(state: State): Paragraph[] {
  if (!state.ui.events.some(isRefusal)) return [];
  return state.ui.events
    .filter((event) => isRefusal(event) || isOneOf(event.type, 'left-out', 'corrections', 'fixed'))
    .map((event) => ({text: describeEvent(event, state) ?? '', tone: isRefusal(event) ? 'alarm' : 'plain'}));
}

function mainMessage(state: State, t: Messages, {hasKnowledge, hasProgress}: Surroundings): Paragraph[] {
  const context = contextOf(state);
  if (context === 'confirm') return [{text: questionOf(state, t), tone: 'alarm'}];
  const problem = problemMessage(state);
  if (problem.length > 0) return problem;
  if (context === 'notes' && (hasKnowledge || isOnStep(state) || !state.ui.events.some(isHint)))
    return [{text: t.notes.help}];

  if (context === 'telling') return [{text: t.tellPrompt}];
  if (context === 'scoring' && state.ui.selectedRow)
    return [{text: sentences(t, t.fixPrompt, heldText(state.match, t))}];

  if (context === 'over') return endingMessage(state, !hasProgress, t);
  const news = newsBelow(state, hasKnowledge === true).flatMap((event) =>
    event.type === 'start'
      ? startMessage(state, event.resumed, !hasKnowledge, t)
      : paragraphsOf(event, state, t),
  );
  return [
    ...news,
    ...(hasKnowledge ? [] : checkNews(state, t)),
    {text: whoseTurn(state.match.game, t), tone: 'accent'},
    {text: roundsText(state, t), tone: 'dim'},
  ];
}

function paragraphsOf(event: GameEvent, state: State, t: Messages): Paragraph[] {
  if (event.type === 'scored' && event.by === 'computer')
    return [{text: t.computerScored(event.guess, event.score), tone: 'dim'}];
  if (event.type === 'scored' && !rivalBoard(state.match.game)) return scoreNews(state, t);
  if (isHint(event)) return newsOfHint(event, state, t);
  if (event.type === 'verdict') return verdictNews(event, state, t);
  const isNotable = isOneOf(event.type, 'last-chance', 'daily-due');
  return [{text: describeEvent(event, state) ?? '', tone: isNotable ? 'accent' : 'plain'}];
}

function startMessage(state: State, isResumed: boolean, withIntro: boolean, t: Messages): Paragraph[] {
  const isGuessing =
    state.visit.isNewcomer &&
    phaseOf(state) === 'guessing' &&
    !talliedDraft(state) &&
    !state.ui.events.some(({type}) => type === 'daily-due');
  return [
    {text: isResumed ? resumedText(state.match, t) : withIntro ? introOf(state.match, t) : ''},
    {text: withIntro && state.match.showsMethod ? sentences(t, ...t.method.rules) : '', tone: 'accent'},
    {
      text: isResumed ? t.afresh[costsGame(state) ? 'costly' : 'free'].key : isGuessing ? t.howToGuess : '',
      tone: 'dim',
    },
  ];
}

function endingMessage(state: State, withStanding: boolean, t: Messages): Paragraph[] {
  const {game} = state.match;
  return [
    ...describeEnding(game, t).details.map((text) => ({text})),
    {text: state.visit.wasOver ? t.dailyDone : ''},
    ...state.ui.events
      .filter(({type}) => isOneOf(type, 'strict-ignored', 'verdict', 'left-out'))
      .map((event) => ({text: describeEvent(event, state) ?? ''})),
    {text: roundsText(state, t), tone: 'strong'},
    {text: withStanding ? standingText(state.match, state.fetched.statistics, t) : ''},
    {text: dailyNews(state, t)},
  ];
}

// Turns the reducer's data into sentences, for both front ends.

import {correctionsFor} from '../engine/clues.js';
import {due, type Game, isPuzzle, isSolved, mainBoard, positionOf} from '../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere, type Seat} from '../engine/modes.js';
import {pegsOf} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import {messagesFor} from '../i18n/index.js';
import {findInvitation} from '../match/invitation.js';
import {countsInStatistics, type Match} from '../match/match.js';
import {findScreen, isInProgress} from '../state/context.js';
import type {GameEvent} from '../state/events.js';
import {costsGame, isBeingPlayed} from '../state/other-games.js';
import type {State} from '../state/state.js';
import {retryIntro, verdictText} from './coaching.js';
import {joined, sanitize, sentences} from './format.js';
import {hintParagraphs} from './hints.js';
import {describeRefusal, describeWarning} from './problems.js';
import {nextPickParagraphs} from './tally.js';

/** The event in a sentence or two; nothing for those that each front end shows in its own way. */
export function describeEvent(event: GameEvent, state: State): string | undefined {
  const {game} = state.match;
  const t = messagesFor(state.settings);
  switch (event.type) {
    case 'start':
      if (event.resumed) return due(game) ? resumedText(state.match, t) : t.dailyDone;
      return introOf(state.match, t);
    case 'hidden':
      if (event.by !== 'human') return t.hiddenBy(t.players[event.by]);
      return event.drawn ? t.drawn(event.drawn) : t.hidden;
    case 'scored':
      return ofPlayer(game, event.by, t.scored(event.guess, pegsOf(event.score).a, pegsOf(event.score).b), t);
    case 'guessed':
      if (isPlayedElsewhere(mainBoard(game)))
        return sentences(
          t,
          t.whatScore(event.guess),
          t.howToScore(game.rules.length),
          t.retype(game.rules.length),
        );
      return sentences(
        t,
        t.guessed(event.turn, event.guess),
        event.turn === 1 && t.howToScore(game.rules.length),
        correctionsFor(event.guess, mainBoard(game).clues).length > 0 && t.guessedTest,
      );
    case 'rejected':
      return ofPlayer(game, due(game)?.by, describeRefusal(event.problem, state, t), t);
    case 'deduced':
    case 'advised':
    case 'suggested':
      return joined(t, hintParagraphs(event, positionOf(game), t));
    case 'checked':
      return joined(t, nextPickParagraphs(event.draft, game, t));
    case 'fixed':
      return t.fixed(event);
    case 'left-out':
      return t.leftOut(event.entries.map((entry) => sanitize(entry)));
    case 'undone':
      return t.undone(event.row);
    case 'corrections':
      return sentences(
        t,
        t.corrections(event.rows),
        event.waiting && t.wouldScore(event.waiting.guess, event.waiting.score),
      );
    case 'verdict':
      return verdictText(event.turn, positionOf(game), t);
    case 'no-puzzle':
      return t.puzzle.none(t.levels[event.difficulty]);
    case 'not-now':
      if (event.command === 'check' && isPuzzle(game) && due(game)) return t.puzzle.noCheck;
      return t.refused.notNow(sanitize(event.word));
    case 'warning':
      return describeWarning(event.warning, t);
    case 'possible':
      return t.possibleShown(state.settings.possible);
    case 'question':
      return questionOf(state, t);
    case 'kept':
    case 'strict-ignored':
    case 'replay':
    case 'last-chance':
    case 'last-step':
    case 'nothing-to-retry':
    case 'daily-due':
    case 'no-deduction':
    case 'goodbye':
      return t.notices[event.type];
    case 'review':
    case 'solution':
    case 'challenge':
    case 'statistics':
    case 'end':
    case 'history':
    case 'help':
    case 'share':
      return undefined;
  }
}

/** Between two people, a message says whom it is about. */
function ofPlayer(game: Game, seat: Seat | undefined, text: string, t: Messages): string {
  return seat && isBetweenPeople(mainBoard(game)) ? t.usageError.about(t.players[seat], text) : text;
}

export function heldText({held = []}: Match, t: Messages): string {
  return sentences(t, ...held.map(({guess}) => t.heldRow(guess)));
}

export function resumedText(match: Match, t: Messages): string {
  return sentences(t, t.resumed, heldText(match, t));
}

export function introOf({game, practice}: Match, t: Messages): string {
  return practice?.kind === 'retry'
    ? retryIntro(practice.row, practice.tip, game, t)
    : t.intro[game.mode](game.rules);
}

/** Between two people, who is to hide or to guess. */
export function whoseTurn(game: Game, t: Messages): string {
  const awaited = due(game);
  if (!awaited || !isBetweenPeople(awaited.board) || isSolved(game, mainBoard(game))) return '';
  return (awaited.move === 'hide' ? t.toHide : t.toGuess)(t.players[awaited.by]);
}

export function questionOf(state: State, t: Messages): string {
  const {name: asked, text = ''} = findScreen(state, 'confirm')?.action ?? {};
  const offered = asked === 'accept' ? findInvitation(text) : undefined;
  if (offered) {
    const isLeft = isInProgress(state) && !isBeingPlayed(state, offered);
    const fate = costsGame(state, offered) ? t.confirm.lost : t.confirm.kept;
    return sentences(t, t.confirm.invitation(offered.date), isLeft && fate, t.aside('y/n'));
  }
  if (asked === 'hint' || asked === 'clear') return sentences(t, t.confirm[asked], t.aside('y/n'));
  return sentences(
    t,
    asked === 'giveUp' ? t.confirm.giveUp : t.confirm.discard,
    countsInStatistics(state.match) && t.confirm.loss,
    t.aside('y/n'),
  );
}

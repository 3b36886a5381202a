import {type ReactNode, useEffect, useState} from 'react';
import {humanGuesses} from '../../engine/game.js';
import type {Messages} from '../../i18n/index.js';
import type {GameEvent} from '../../state/events.js';
import {contextOf, findScreen, phaseOf} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {wrapText} from '../../text/columns.js';
import {describe, sentences} from '../../text/describe.js';
import {useTheme} from '../hooks/use-theme.js';
import {Lines} from './parts.js';

/** An answer that comes sooner than this, in milliseconds, needs no sign that it is coming. */
const noticeableWait = 150;

export function useIsThinking({pendingRequest}: State): boolean {
  const [slowTicket, setSlowTicket] = useState<number>();
  useEffect(() => {
    const timer =
      pendingRequest.waiting && setTimeout(() => setSlowTicket(pendingRequest.requestId), noticeableWait);
    return () => clearTimeout(timer);
  }, [pendingRequest]);
  return slowTicket === pendingRequest.requestId;
}

/** The rows that say what has just happened. A notice of warning goes first, but never takes them all. */
export function Message({state, height}: {state: State; height: number}): ReactNode {
  const {t, colors, bodyWidth} = useTheme();
  const isThinking = useIsThinking(state);
  const warnings = state.events
    .filter((event) => event.type === 'warning')
    .map((event) => describe(event, state));
  const notice = wrapText(sentences(t, ...warnings), bodyWidth)
    .filter(Boolean)
    .slice(0, Math.max(1, height - 1));

  const {text, isAlarm = false} = isThinking ? {text: t.thinking} : messageOf(state, t);
  const lines = wrapText(text, bodyWidth).slice(0, height - notice.length);
  return (
    <>
      <Lines lines={notice} color={colors.bad} />
      <Lines lines={lines} color={isAlarm ? colors.bad : undefined} bold={isAlarm} />
    </>
  );
}

function messageOf(state: State, t: Messages): {text: string; isAlarm?: boolean} {
  const context = contextOf(state);
  if (context === 'confirm') return {text: questionOf(state, t), isAlarm: true};

  if (context === 'notes' && !state.events.some(({type}) => type === 'deduced')) return {text: t.notes.help};

  const rejected = state.events.find(({type}) => type === 'rejected');
  if (rejected) return {text: describe(rejected, state) ?? '', isAlarm: true};
  if (context === 'telling') return {text: t.tellPrompt};
  if (context === 'scoring' && state.selectedRow) return {text: t.fixPrompt};

  const isResumed = state.events.some((event) => event.type === 'start' && event.resumed);
  if (phaseOf(state) === 'over') return {text: sentences(t, isResumed && t.dailyDone, t.playAgain)};
  return {text: sentences(t, ...state.events.map((event) => sentenceFor(event, state, isResumed, t)))};
}

function sentenceFor(event: GameEvent, state: State, isResumed: boolean, t: Messages): string | undefined {
  if (event.type === 'warning' || (event.type === 'scored' && (isResumed || event.by === 'computer')))
    return undefined;
  const next = event.type === 'advised' ? t.enterPlays : event.type === 'start' && isResumed && t.afresh.key;
  return sentences(t, describe(event, state), next);
}

function questionOf(state: State, t: Messages): string {
  const {game, practice} = state.match;
  const isGivingUp = findScreen(state, 'confirm')?.action.name === 'giveUp';
  const counts = humanGuesses(game) && !practice;
  return sentences(t, isGivingUp ? t.confirm.giveUp : t.confirm.discard, counts && t.confirm.loss, '(y/n)');
}

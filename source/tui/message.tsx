import {type ReactNode, useEffect, useState} from 'react';
import {humanGuesses} from '../engine/game.js';
import {describe, sentences} from '../messages/describe.js';
import type {Messages} from '../messages/index.js';
import {wrapText} from '../messages/layout.js';
import type {Event} from '../state/events.js';
import {contextOf, phaseOf, type State} from '../state/state.js';
import {screenNamed} from '../state/update.js';
import {Lines} from './parts.js';
import {useView} from './view.js';

/** An answer that comes sooner than this, in milliseconds, needs no sign that it is coming. */
const noticeableWait = 150;

export function useIsThinking({asked}: State): boolean {
  const [slowTicket, setSlowTicket] = useState<number>();
  useEffect(() => {
    const timer = asked.waiting && setTimeout(() => setSlowTicket(asked.ticket), noticeableWait);
    return () => clearTimeout(timer);
  }, [asked]);
  return slowTicket === asked.ticket;
}

/** The rows that say what has just happened. A notice of trouble goes first, but never takes them all. */
export function Message({state, height}: {state: State; height: number}): ReactNode {
  const {t, colors, bodyWidth} = useView();
  const isThinking = useIsThinking(state);
  const troubles = state.said
    .filter((event) => event.type === 'trouble')
    .map((event) => describe(event, state));
  const notice = wrapText(sentences(t, ...troubles), bodyWidth)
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

  if (context === 'notes' && !state.said.some(({type}) => type === 'deduced')) return {text: t.notes.help};

  const rejected = state.said.find(({type}) => type === 'rejected');
  if (rejected) return {text: describe(rejected, state) ?? '', isAlarm: true};
  if (context === 'telling') return {text: t.tellPrompt};
  if (context === 'scoring' && state.chosenRow) return {text: t.fixPrompt};

  const isResumed = state.said.some((event) => event.type === 'start' && event.resumed);
  if (phaseOf(state) === 'over') return {text: sentences(t, isResumed && t.dailyDone, t.playAgain)};
  return {text: sentences(t, ...state.said.map((event) => sentenceFor(event, state, isResumed, t)))};
}

function sentenceFor(event: Event, state: State, isResumed: boolean, t: Messages): string | undefined {
  if (event.type === 'trouble' || (event.type === 'scored' && (isResumed || event.by === 'computer')))
    return undefined;
  const next = event.type === 'advised' ? t.enterPlays : event.type === 'start' && isResumed && t.afresh.key;
  return sentences(t, describe(event, state), next);
}

function questionOf(state: State, t: Messages): string {
  const {game, practice} = state.match;
  const isGivingUp = screenNamed(state, 'confirm')?.action.name === 'giveUp';
  const counts = humanGuesses(game) && !practice;
  return sentences(t, isGivingUp ? t.confirm.giveUp : t.confirm.discard, counts && t.confirm.loss, '(y/n)');
}

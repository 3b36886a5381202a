// The small steps that the reducer's handlers are made of.
import type {Question} from '../solver/questions.js';
import {citedRows, type Event, type Rejection} from './events.js';
import type {Effect, Screen, State} from './state.js';

export function withEffect(state: State, effect: Effect): State {
  return {...state, effects: [...state.effects, effect]};
}

export function say(state: State, event: Event): State {
  const cited = [...state.cited, ...citedRows(event)];
  return withEffect({...state, said: [...state.said, event], cited}, {type: 'announce', event});
}

/** Says something in place of what was said before. */
export function reply(state: State, event: Event): State {
  return say({...state, said: [], cited: []}, event);
}

export function reject(state: State, rejection: Rejection): State {
  return reply(state, {type: 'rejected', rejection});
}

export function ask(state: State, question: Question): State {
  const ticket = state.asked.ticket + 1;
  const asked = {ticket, waiting: question.type, boxText: state.box.text};
  return withEffect({...state, asked}, {type: 'ask', ticket, question});
}

export function forgetQuestion(state: State): State {
  return {...state, asked: {ticket: state.asked.ticket + 1}};
}

export function rewrite(state: State, text: string): State {
  return {...state, box: {text, behindCaret: 0, revision: state.box.revision + 1}};
}

/** A screen may cover the box, which then starts anew with its caret at the end. */
function withScreens(state: State, screens: readonly Screen[]): State {
  return rewrite({...state, screens}, state.box.text);
}

export function show(state: State, screen: Screen): State {
  return withScreens(state, [...state.screens.filter(({name}) => name !== screen.name), screen]);
}

export function goBack(state: State): State {
  return withScreens(state, state.screens.slice(0, -1));
}

export type ScreenNamed<Name extends Screen['name']> = Extract<Screen, {name: Name}>;

export function screenNamed<Name extends Screen['name']>(
  state: State,
  name: Name,
): ScreenNamed<Name> | undefined {
  return state.screens.find((screen): screen is ScreenNamed<Name> => screen.name === name);
}

/** Changes a screen, if it is open. */
export function amend<Name extends Screen['name']>(
  state: State,
  name: Name,
  change: (screen: ScreenNamed<Name>) => Partial<ScreenNamed<Name>>,
): State {
  const open = screenNamed(state, name);
  return {
    ...state,
    screens: state.screens.map((screen) => (screen === open ? {...open, ...change(open)} : screen)),
  };
}

/** How far an arrow key moves along a list. */
export function stepOf(key: string): number {
  return key === 'up' || key === 'left' ? -1 : 1;
}

/** Wraps an index around a list. */
export function wrap(index: number, count: number): number {
  return ((index % count) + count) % count;
}

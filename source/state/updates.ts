// The small steps that the reducer's handlers are made of.

import {isSaved, type Match} from '../match/match.js';
import type {GameRequestType, SolverRequest} from '../requests/requests.js';
import {findScreen, type ScreenNamed} from './context.js';
import {citedRows, type GameEvent, type InputProblem, isRefusal} from './events.js';
import {
  type Effect,
  type Fetched,
  freshUi,
  nothingFetched,
  type Screen,
  type State,
  type Ui,
} from './state.js';

export function withEffect(state: State, effect: Effect): State {
  return {...state, effects: [...state.effects, effect]};
}

export function withUi(state: State, change: Partial<Ui>): State {
  return {...state, ui: {...state.ui, ...change}};
}

export function withFetched(state: State, change: Partial<Fetched>): State {
  return {...state, fetched: {...state.fetched, ...change}};
}

/** Keeps what outlasts a turn, and nothing that was on the screen. */
export function newTurn(state: State): State {
  return {...cancelRequest(state), ui: freshUi, fetched: nothingFetched};
}

export function emit(state: State, event: GameEvent): State {
  const cited = [...state.ui.cited, ...citedRows(event)];
  return withEffect(withUi(state, {events: [...state.ui.events, event], cited}), {
    type: 'announce',
    event,
  });
}

/** Says something in place of what was said before. */
export function emitAlone(state: State, event: GameEvent): State {
  return emit(withUi(state, {events: [], cited: [], messagePage: 0}), event);
}

export function reject(state: State, problem: InputProblem): State {
  return emitAlone(state, {type: 'rejected', problem});
}

export function request(state: State, request: SolverRequest<GameRequestType>): State {
  const requestId = state.pendingRequest.requestId + 1;
  const pendingRequest = {
    requestId,
    waiting: request.type,
    askedFrom: state.ui.screens.at(-1)?.name,
  };
  return withEffect({...state, pendingRequest}, {type: 'ask', requestId, request});
}

export function cancelRequest(state: State): State {
  const {requestId, askedFrom} = state.pendingRequest;
  return {...state, pendingRequest: {requestId: requestId + 1, askedFrom}};
}

export function openScreen(state: State, screen: Screen): State {
  return withUi(state, {
    messagePage: 0,
    screens: [...state.ui.screens.filter(({name}) => name !== screen.name), screen],
  });
}

export function closeScreen(state: State): State {
  return withUi(state, {messagePage: 0, screens: state.ui.screens.slice(0, -1)});
}

/** Changes a screen, if it is open. */
export function updateScreen<Name extends Screen['name']>(
  state: State,
  name: Name,
  change: (screen: ScreenNamed<Name>) => Partial<ScreenNamed<Name>>,
): State {
  const open = findScreen(state, name);
  return withUi(state, {
    screens: state.ui.screens.map((screen) => (screen === open ? {...open, ...change(open)} : screen)),
  });
}

export function withoutRefusal(state: State): State {
  return withUi(state, {events: state.ui.events.filter((event) => !isRefusal(event))});
}

/** The save comes before anything that is said, so that a move is on disk before it is shown. */
export function withMatch(state: State, match: Match): State {
  const changed = {...state, match};
  return isSaved(match) || isSaved(state.match) ? withEffect(changed, {type: 'save', match}) : changed;
}

import {isSameData} from '../engine/arrays.js';
import type {Code} from '../engine/code.js';
import type {Rules} from '../engine/rules.js';
import type {Calendar, Day} from '../match/calendar.js';
import type {Daily, DailyResult} from '../match/daily.js';
import type {Match, Setup} from '../match/match.js';
import type {Costs} from '../match/progress.js';
import type {Settings} from '../match/settings.js';
import type {Statistics} from '../match/statistics.js';
import type {AskSolver} from '../requests/requests.js';
import type {GameEvent, Unsaved, Warning} from './events.js';
import {reduce} from './reducer.js';
import {type Action, type Effect, initialState, type Opened, type State} from './state.js';

/** The disk, the clock and chance. None of these throws: what goes wrong comes out of `takeWarnings`. */
export type Services = Readonly<{
  /** The saved game of this kind if there is one, so that none is ever buried. */
  open(setup: Setup, isNewWindow?: boolean): Opened;
  /** Whether a player who starts with this game needs reminding of the daily. */
  isDailyDue(match: Match): boolean;
  save(match: Match): void;
  remember(settings: Partial<Settings>): void;
  count(askSolver: AskSolver): Promise<Statistics>;
  grade(matches: Match[], askSolver: AskSolver): Promise<Costs>;
  calendar(): Calendar;
  /** Nothing where no games are kept. */
  daily(): Daily | undefined;
  week(day: Day): DailyResult[];
  unfinished(): Match[];
  /** On quitting. It gives what could not be saved even then. */
  close(): Unsaved | undefined;
  draw(rules: Rules): Code;
  takeWarnings(): Warning[];
}>;

export type Ports = Services &
  Readonly<{
    askSolver: AskSolver;
    /** Every ending shows its review, so each turn is reviewed while the player thinks about the next. */
    reviewsUnasked?: boolean;
    announce(event: GameEvent, state: State): void;
    quit(): void;
  }>;

export type Store = Readonly<{
  getState(): State;
  dispatch(action: Action): void;
  subscribe(listener: () => void): () => void;
}>;

/** Runs the reducer and its effects. Listeners hear of a change only after its effects, saving among them. */
export function createStore(setup: Setup, settings: Settings, ports: Ports): Store {
  const opened = ports.open(setup, true);
  let state: State = {
    ...initialState(opened.match, settings, ports.calendar()),
    reviewsUnasked: ports.reviewsUnasked,
  };
  let latestRequest = new AbortController();
  const listeners = new Set<() => void>();

  function dispatch(action: Action): void {
    // The game may have been open since yesterday.
    const calendar = ports.calendar();
    if (!isSameData(calendar, state.calendar)) settle({type: 'new-day', calendar});
    settle(action);
    for (const listener of listeners) listener();
  }

  function settle(first: Action): void {
    const queue = [first];
    for (const action of queue) {
      const {requestId} = state.pendingRequest;
      state = reduce(state, action);
      if (state.pendingRequest.requestId !== requestId) latestRequest.abort();
      for (const effect of state.effects) {
        const reply = perform(effect);
        if (reply instanceof Promise) void reply.then(dispatch);
        else if (reply) queue.push(reply);
      }
      for (const warning of ports.takeWarnings()) queue.push({type: 'warning', warning});
    }
  }

  function perform(effect: Effect): Action | Promise<Action> | undefined {
    switch (effect.type) {
      case 'open':
        return {type: 'opened', ...ports.open(effect.setup)};
      case 'draw':
        return {type: 'drawn', secret: ports.draw(state.match.game.rules)};
      case 'ask':
        latestRequest = new AbortController();
        return ports
          .askSolver(effect.request, {
            signal: latestRequest.signal,
            onTurn: (turn) => dispatch({type: 'turn-graded', requestId: effect.requestId, turn}),
          })
          .then((reply) => ({type: 'answered', requestId: effect.requestId, to: effect.request.type, reply}));
      case 'prepare':
        return void ports.askSolver({type: 'prepare', ...effect.boards});
      case 'count':
        return ports.count(ports.askSolver).then((statistics) => ({type: 'counted', statistics}));
      case 'grade':
        return ports.grade(effect.matches, ports.askSolver).then((costs) => ({type: 'graded', costs}));
      case 'look-up-daily':
        return {type: 'daily-found', daily: ports.daily()};
      case 'look-up-games':
        return {type: 'games-found', daily: ports.daily(), unfinished: ports.unfinished()};
      case 'look-up-week':
        return {type: 'week-found', week: ports.week(effect.day)};
      case 'announce':
        return void ports.announce(effect.event, state);
      case 'save':
        return void ports.save(effect.match);
      case 'remember':
        return void ports.remember(effect.settings);
      case 'quit':
        return void ports.quit();
    }
  }

  dispatch({type: 'opened', ...opened, isDailyDue: ports.isDailyDue(opened.match)});
  return {
    getState: () => state,
    dispatch,
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

/** Resolves once the state passes the test. */
export function until(store: Store, test: (state: State) => boolean): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (!test(store.getState())) return;
      unsubscribe();
      resolve();
    };
    const unsubscribe = store.subscribe(check);
    check();
  });
}

import {createContext, type RefObject, useContext} from 'react';
import type {CommandName} from '../../state/commands.js';
import {guardedCommand} from '../../state/confirm.js';
import type {Action, Argument} from '../../state/state.js';
import type {Store} from '../../state/store.js';
import type {TextBoxHandle} from '../input/text-box.js';
import type {Point} from '../layout/rect.js';

/** The ways in which components act on the game, and in which keys and clicks reach them. */
export type Controls = Readonly<{
  dispatch(action: Action): void;
  /** Runs a command as its key would. */
  run(name: CommandName, argument?: Argument): void;
  box: RefObject<TextBoxHandle | null>;
  /** Each is offered a click, and says whether it was hit. */
  clickTargets: Set<(point: Point) => boolean>;
}>;

export function createControls(store: Store): Controls {
  return {
    dispatch: store.dispatch,
    run: (name, argument) => store.dispatch(guardedCommand(store.getState(), name, argument)),
    box: {current: null},
    clickTargets: new Set(),
  };
}

export const ControlsContext = createContext<Controls | undefined>(undefined);

export function useControls(): Controls {
  const controls = useContext(ControlsContext);
  if (!controls) throw new Error('useControls is called outside the App');
  return controls;
}

import {render} from 'ink-testing-library';
import {useSyncExternalStore} from 'react';
import {inputIsOpen} from '../../source/state/context.js';
import {draftPlaces} from '../../source/state/stepping.js';
import {createControls} from '../../source/tui/hooks/use-controls.js';
import {KeyQueue} from '../../source/tui/input/key-queue.js';
import {TextBox} from '../../source/tui/input/text-box.js';

function BoxAlone({store, controls}) {
  const value = useSyncExternalStore(store.subscribe, () => store.getState().turn.input);
  const focus = useSyncExternalStore(store.subscribe, () => inputIsOpen(store.getState()));
  const places = useSyncExternalStore(store.subscribe, () => draftPlaces(store.getState()));
  return (
    <TextBox
      places={places}
      ref={controls.box}
      value={value}
      width={20}
      focus={focus}
      onChange={(text) => store.dispatch({type: 'input', text})}
      onSubmit={(text) => controls.run('submit', {text})}
    />
  );
}

/** The real key queue and editor, without the rest of the screen. */
export function keyboardFor(store) {
  const controls = createControls(store);
  render(<BoxAlone store={store} controls={controls} />);
  return new KeyQueue(store, {controls});
}

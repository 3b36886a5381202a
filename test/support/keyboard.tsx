import {render} from 'ink-testing-library';
import {useSyncExternalStore} from 'react';
import {holdsPlainText, inputIsOpen} from '../../source/state/context.js';
import {createControls} from '../../source/tui/hooks/use-controls.js';
import {KeyQueue} from '../../source/tui/input/key-queue.js';
import {TextBox} from '../../source/tui/input/text-box.js';

function BoxAlone({store, controls}) {
  const {text, caret} = useSyncExternalStore(store.subscribe, () => store.getState().ui.box);
  const focus = useSyncExternalStore(store.subscribe, () => inputIsOpen(store.getState()));
  const isPlainText = useSyncExternalStore(store.subscribe, () => holdsPlainText(store.getState()));
  return (
    <TextBox
      ref={controls.box}
      text={text}
      caret={caret}
      width={20}
      focus={focus}
      isPlainText={isPlainText}
      onChange={(text) => store.dispatch({type: 'edited', text})}
      onSubmit={() => controls.run('submit')}
    />
  );
}

/** The real key queue and editor, without the rest of the screen. */
export function keyboardFor(store) {
  const controls = createControls(store);
  render(<BoxAlone store={store} controls={controls} />);
  return new KeyQueue(store, {controls});
}

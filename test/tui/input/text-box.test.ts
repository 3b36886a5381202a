import fc from 'fast-check';
import {expect, test} from 'vitest';
import {mountApp, size} from '../../support/app.js';
import {check} from '../../support/arbitrary.js';
import {createTestStore} from '../../support/store.js';

/** A line editor in its plainest form: the text on each side of the caret. */
const edits = {
  left: ([before, after]) => [before.slice(0, -1), before.slice(-1) + after],
  right: ([before, after]) => [before + after.slice(0, 1), after.slice(1)],
  backspace: ([before, after]) => [before.slice(0, -1), after],
  delete: ([before, after]) => [before, after.slice(1)],
  home: (sides) => ['', sides.join('')],
  end: (sides) => [sides.join(''), ''],
  clear: () => ['', ''],
};

test('after any keys, the real box holds what a plain editor would, and types at the same caret', () =>
  check(
    30,
    fc.array(fc.constantFrom(...Object.keys(edits), 'left', ...'1234'), {minLength: 10, maxLength: 20}),
    async (keys) => {
      const session = createTestStore();
      const app = mountApp(session, size(40, 12));
      let model = ['', ''];
      for (const key of [...keys, '9']) {
        model = edits[key]?.(model) ?? [model[0] + key, model[1]];
        await app.press(key);
        expect(session.state().turn.input).toBe(model.join(''));
      }
      expect(app.screen()).toContain(`› ${model.join('')}`);
      app.unmount();
    },
  ));

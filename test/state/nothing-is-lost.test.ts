import fc from 'fast-check';
import {expect, test} from 'vitest';
import {due, mainBoard} from '../../source/engine/game.js';
import {modes} from '../../source/engine/modes.js';
import {applyMove} from '../../source/engine/move.js';
import {commands} from '../../source/state/commands.js';
import {DataFolder} from '../../source/system/data-folder.js';
import {createServices} from '../../source/system/services.js';
import {check, rulesOf} from '../support/arbitrary.js';
import {scratchFolder} from '../support/command.js';
import {cluesOf} from '../support/naive.js';
import {createTestStore, typing} from '../support/store.js';

const rules = rulesOf(2, '0-4', false, 4);
const ownPuzzle = {
  mode: 'puzzle',
  origin: 'rows',
  rules,
  difficulty: 'easy',
  secret: '21',
  given: cluesOf('12=0A2B'),
};
const starts = [
  ...modes.filter((mode) => mode !== 'puzzle').map((mode) => ({mode, rules})),
  ownPuzzle,
  {origin: 'daily', date: '2000-02-29'},
  {origin: 'challenge', rules, secret: '30'},
];

const keys = (...names) => fc.constant({keys: names});
const digit = fc.constantFrom(...'01234');
const step = fc.oneof(
  fc.constantFrom(...new Set(commands.flatMap((command) => command.keys))).map((key) => ({keys: [key]})),
  fc.constantFrom(...'nagc').map((key) => ({keys: [key, 'y']})),
  fc.tuple(digit, digit).map((digits) => ({keys: [...digits, 'enter']})),
  keys(...typing('1234')),
  keys('tab', 'x', 'tab'),
  fc.nat(9).map((rows) => ({keys: ['escape', ...Array(rows).fill('down'), 'enter']})),
  fc
    .constantFrom('Good luck buddy', '1A2B 5/8\n0A0B\n', 'no, say 12\n')
    .chain((text) => fc.constantFrom({paste: text}, {read: text})),
  fc.constantFrom(...starts).map((restart) => ({restart})),
);

const workOf = ({game, notes, rivalNotes}) => ({moves: game.moves, notes, rivalNotes: rivalNotes ?? {}});
const isBegunNaively = ({game, notes, rivalNotes}) =>
  game.moves.length > (game.mode === 'reverse' ? 1 : 0) || Object.keys({...notes, ...rivalNotes}).length > 0;

/** All that the folder gives to someone who asks for this kind of game again and again, giving each one up. */
function* resumable(root, {game, ...match}) {
  const services = createServices(new DataFolder(root));
  const setup = {...match, ...game, secret: mainBoard(game).secret};
  for (
    let opened = services.open(setup);
    opened.resumed && due(opened.match.game);
    opened = services.open(setup)
  ) {
    yield opened.match;
    services.save({...opened.match, game: applyMove(opened.match.game, {type: 'give-up'}).value});
  }
}

test('after any keys, pastes, changes of mode and restarts, every begun game is resumable or was ended on purpose', () =>
  check(
    60,
    fc.constantFrom(...starts),
    fc.array(step, {minLength: 15, maxLength: 30}),
    async (first, steps) => {
      const root = scratchFolder();
      const latest = new Map();
      const open = (setup) => {
        // Secrets are fixed, so that a failure can be repeated.
        const {open: reopen, draw: _, ...services} = createServices(new DataFolder(root));
        const seededOpen = (asked) =>
          reopen({...asked, secret: asked.secret ?? '10'.padEnd(asked.rules.length, '23')});
        const save = (match) => {
          latest.set(match.id + match.startedAt, match);
          services.save(match);
        };
        return createTestStore(setup, {ports: {...services, open: seededOpen, save}});
      };

      let session = open(first);
      for (const {keys = [], paste, read, restart} of steps) {
        if (restart || session.hasQuit) session = open(restart ?? first);
        await session.settled();
        const before = session.state().match;
        if (paste || read) {
          await (paste ? session.paste(paste) : session.read(read));
          expect(session.state().match).toBe(before);
        }
        for (const key of keys) {
          const {match, ui} = session.state();
          await session.press(key);
          const isConfirmed = key === 'y' && ui.screens.at(-1)?.name === 'confirm';
          const saved = latest.get(match.id + match.startedAt);
          if (isConfirmed || !due(match.game)) continue;
          expect(saved?.game.givenUpBy).toBeUndefined();
          if (isBegunNaively(match) && !match.practice) expect(saved).toBeDefined();
        }
      }

      const waiting = [...latest.values()].filter((match) => due(match.game) && isBegunNaively(match));
      const found = waiting.flatMap((match) => [...resumable(root, match)]);
      for (const match of waiting)
        expect(found.filter(({id}) => id === match.id).map(workOf)).toEqual([workOf(match)]);
    },
  ));

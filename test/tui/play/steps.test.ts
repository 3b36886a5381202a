import {expect, test} from 'vitest';
import {seeded} from '../../../scripts/seeded.js';
import {setPuzzle} from '../../../source/coach/puzzle.js';
import {isFact} from '../../../source/engine/claims.js';
import {presets} from '../../../source/engine/rules.js';
import {provenBy} from '../../../source/engine/steps.js';
import {eventAsText} from '../../../source/line/plain.js';
import {shownNotes} from '../../../source/match/match.js';
import {noteKey, pinnedNumber} from '../../../source/match/notes.js';
import {decodeMatch, encodeMatch} from '../../../source/match/save-format.js';
import {languages} from '../../../source/match/settings.js';
import {deductionInHand, stepsOn} from '../../../source/state/hint-in-hand.js';
import {route} from '../../../source/tui/input/routing.js';
import {draw, size} from '../../support/app.js';
import {classic} from '../../support/arbitrary.js';
import {cluesOf} from '../../support/naive.js';
import {hard, stage} from '../../support/scenes.js';
import {createTestStore, today, typing} from '../../support/store.js';

test('a supposition is pencilled in, runs into its clash, and is rubbed out', async () => {
  const session = await stage('supposing', {color: false});
  expect(draw(session)).toMatch(/step 4 of 8/);
  expect(draw(session).match(/◆\d/g)).toEqual(['◆1']);
  expect(draw(session)).toMatch(/1st .*\(●\)/);
  expect(draw(session)).not.toContain('impossible');
  await session.press('h');
  expect(deductionInHand(session.state()).clashing).toEqual(
    expect.arrayContaining(['9@1', '6@2', '5@1', '5@4']),
  );
  expect(deductionInHand(session.state()).notes['9@1']).toBeUndefined();
  expect(draw(session)).toContain('impossible');
  await session.press('right');
  expect(draw(session)).toContain('So 9 is not 1st.');
  expect(draw(session)).not.toMatch(/\([●×]/);
  expect(deductionInHand(session.state()).notes['9@1']).toBe('no');
  await session.press('left', 'left');
  expect(draw(session)).toMatch(/step 4 of 8/);
});

test.each([[typing('1234')], [['g', 'y']]])(
  'leaving it by %j leaves no pencil mark, and keeps what it proves',
  async (keys) => {
    const session = await stage('supposing');
    await session.press(...keys);
    expect(deductionInHand(session.state())).toBeUndefined();
    const {match} = decodeMatch(
      encodeMatch({match: session.saved.at(-1), savedAt: `${today}T12:00:00.000Z`}),
    );
    expect(shownNotes(match)).toMatchObject({'9@1': 'no'});
    expect(shownNotes(match)['6@2']).toBeUndefined();
  },
);

test('with digits in the box, the arrows move the caret', async () => {
  const session = await stage('supposing');
  await session.press('5');
  expect(route(session.state(), {name: 'left'})).toEqual({action: {type: 'edit', edit: {key: 'left'}}});
});

test.each(languages)(
  'in %s, no step of a hard puzzle is cut at 80x24, and the notes hold only what was said',
  async (language) => {
    const random = seeded(12);
    for (const rules of [classic, presets.short, presets.mastermind]) {
      const {given, secret} = setPuzzle(rules, 'hard', random);
      const session = createTestStore(
        {mode: 'puzzle', difficulty: 'hard', rules, given, secret},
        {settings: {language}},
      );
      for (await session.press('h'); session.events.at(-1).type !== 'last-step'; await session.press('h')) {
        expect(draw(session)).not.toContain('…');
        const {steps, said, notes} = deductionInHand(session.state()) ?? {};
        if (!steps) continue;
        const later = provenBy(steps)
          .filter(isFact)
          .slice(provenBy(steps.slice(0, said.at(-1).index + 1)).filter(isFact).length);
        for (const {digit, place} of later) expect(notes[noteKey(digit, place)]).toBeUndefined();
      }
      expect(pinnedNumber(shownNotes(session.state().match), rules)).toBe(secret);
    }
  },
);

test('h asks before it gives the only number left', async () => {
  const session = createTestStore({secret: '2198'});
  await session.press(...typing('1234', '5678', '9012', '1629', '2891'));
  do await session.press('h');
  while (stepsOn(session.state(), 'hint'));
  await session.press('h');
  expect(draw(session)).toContain('Only one number is left. Show it?');
  await session.press('n');
  expect(draw(session)).not.toContain('2198');
  await session.press('h', 'y');
  expect(draw(session)).toMatch(/Row 2 needs 1A: keep its 8.*› ___8/s);
});

test('in a puzzle the key bar has h and no m', async () => {
  expect(
    draw(await stage('puzzleHint'), size(160, 50))
      .trimEnd()
      .split('\n')
      .at(-1),
  ).toMatch(/h hint(?!.* m )/);
});

test('a suggested guess is shown once, and goes with its turn', async () => {
  const session = createTestStore({secret: '7305'});
  const suggestions = () => draw(session, size(160, 50)).match(/Try \d{4}/g) ?? [];
  await session.press('h', 'm', 'h');
  expect(suggestions()).toHaveLength(1);
  await session.press('enter');
  expect(suggestions()).toEqual([]);
});

test('a wrong note is named and rubbed out, and the usual first step follows', async () => {
  const given = cluesOf('9285=0A1B 1937=0A2B 5201=1A0B 6507=0A0B 8524=0A2B');
  const session = createTestStore({mode: 'puzzle', difficulty: 'easy', given, secret: '3841'});
  await session.press('tab', '3', 'x', 'tab', 'h');
  expect(draw(session)).toContain('Your note on 3 was wrong');
  expect(shownNotes(session.state().match)).toEqual({0: 'no', 5: 'no', 6: 'no', 7: 'no'});
});

test('in line mode one hint is a whole deduction, a line for each step, with a supposition indented', async () => {
  const session = createTestStore(hard);
  await session.send(...Array(7).fill('hint'));
  expect(eventAsText(session.last('deduced'), session.state()).join('\n')).toMatch(
    /\nSuppose that 9 is 1st\.\n( {2}\S.*\n){2} {2}\S.*That is impossible\.\nSo 9 is not 1st\./,
  );
});

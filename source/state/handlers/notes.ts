import {isSameData, wrapIndex} from '../../engine/arrays.js';
import {digitsOf} from '../../engine/rules.js';
import {notesFieldOf, notesOf} from '../../match/match.js';
import {type Mark, type Notes, noteKey, withMark} from '../../match/notes.js';
import {findScreen} from '../context.js';
import type {State} from '../state.js';
import {emit, openScreen, updateScreen, withMatch, withoutRefusal} from '../updates.js';

export function openNotes(state: State): State {
  return openScreen(withoutRefusal(state), {
    name: 'notes',
    place: 1,
    digit: digitsOf(state.match.game.rules)[0],
  });
}

/** Arrows move by one, and a digit goes to its column. */
export function moveInNotes(state: State, {key, step}: {key: string; step: number}): State {
  const {rules} = state.match.game;
  const digits = digitsOf(rules);
  return updateScreen(withoutRefusal(state), 'notes', ({place, digit}) => {
    if (key === 'up' || key === 'down') return {place: wrapIndex(place - 1 + step, rules.length) + 1};
    if (key === 'left' || key === 'right')
      return {digit: digits[wrapIndex(digit - digits[0] + step, digits.length)]};
    return digits.includes(Number(key)) ? {digit: Number(key)} : {};
  });
}

export function markPlace(state: State): State {
  const cursor = findScreen(state, 'notes');
  return cursor ? cycleMark(state, noteKey(cursor.digit, cursor.place)) : state;
}

/** From no mark to no, to yes, and back. */
function cycleMark(state: State, key: string): State {
  const marks = [undefined, 'no', 'yes'] as const;
  const notes = notesOf(state.match);
  return withNotes(state, withMark(notes, key, marks[marks.indexOf(notes[key]) + 1]));
}

/** The same mark again takes it off. */
export function markDigit(state: State, mark: Mark): State {
  const digit = findScreen(state, 'notes')?.digit;
  if (digit === undefined) return state;
  const notes = notesOf(state.match);
  return withNotes(state, withMark(notes, noteKey(digit), notes[digit] === mark ? undefined : mark));
}

export function eraseCell(state: State): State {
  const cursor = findScreen(state, 'notes');
  const key = cursor && noteKey(cursor.digit, cursor.place);
  return key ? withNotes(state, withMark(notesOf(state.match), key, undefined)) : state;
}

/** Every change to the notes can be taken back. */
export function withNotes(state: State, notes: Notes): State {
  const before = notesOf(state.match);
  return isSameData(notes, before)
    ? state
    : withVersions(withoutRefusal(state), [...earlierNotesOf(state), before, notes]);
}

export function undoNote(state: State): State {
  const earlier = earlierNotesOf(state);
  return earlier.length > 0
    ? withVersions(state, earlier)
    : emit(withoutRefusal(state), {type: 'rejected', problem: {reason: 'nothing-to-undo'}});
}

function earlierNotesOf({match, visit: {earlierNotes}}: State): readonly Notes[] {
  return earlierNotes[notesFieldOf(match)] ?? [];
}

/** The last version is the one in force. */
function withVersions(state: State, versions: readonly Notes[]): State {
  const field = notesFieldOf(state.match);
  const earlierNotes = {...state.visit.earlierNotes, [field]: versions.slice(0, -1)};
  return withMatch(
    {...state, visit: {...state.visit, earlierNotes}},
    {...state.match, [field]: versions.at(-1)},
  );
}

/** A cell, or a digit's heading, goes on to its next mark. The keys stay where they were. */
export function clickNote(state: State, digit: number, place?: number): State {
  const moved = updateScreen(state, 'notes', (cursor) => ({digit, place: place ?? cursor.place}));
  return cycleMark(moved, noteKey(digit, place));
}

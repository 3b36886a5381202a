import {parseCode} from '../../engine/code.js';
import {parseDraft} from '../../engine/draft.js';
import {type Game, mainBoard} from '../../engine/game.js';
import {applyMoves, movesOf} from '../../engine/move.js';
import {withoutSeparators} from '../../engine/notation/normalize.js';
import {parseScore, readScore} from '../../engine/notation/score.js';
import {findClues, tidyArgument} from '../../lists/clue-list.js';
import {emptyBox} from '../box.js';
import {leftOutEvents} from '../events.js';
import type {State} from '../state.js';
import {emit, reject, withUi} from '../updates.js';
import {afterHumanMove, holdIfContradicted, humanMove} from './moves.js';

// Entries of a game that is played somewhere else.

/** The entry may be a guess, a score, or whole rows. A score alone is for the guess that waits, or is suggested. */
export function submitFromElsewhere(state: State, entry: string): State {
  const {game} = state.match;
  const {waiting} = mainBoard(game);
  const {suggestion, lacksGuess} = state.ui;
  const rows = rowsIn(entry, game);
  if (rows.length > 0) return playRows(state, rows);
  if (!isScore(entry, game, lacksGuess)) return playRows(state, [{guess: entry}]);
  if (waiting && !lacksGuess) return humanMove(state, {type: 'answer', score: entry});
  if (suggestion && !lacksGuess) return playRows(state, [{guess: suggestion, score: entry}]);
  return reject(withUi(state, {box: emptyBox}), {reason: 'out-of-turn', lacksGuess: true});
}

type Row = Readonly<{guess: string; score?: string}>;

/** None if the entry is one number, however it is spaced. */
function rowsIn(entry: string, {rules}: Game): Row[] {
  const list = parseDraft(rules, entry).ok ? undefined : findClues(tidyArgument(entry));
  return list?.ok ? list.value.clues : [];
}

/** An entry that could be a guess or a score, or is neither, is taken for the one that is due. */
function isScore(entry: string, game: Game, lacksGuess = false): boolean {
  const {rules} = game;
  const digits = withoutSeparators(entry);
  const isNumber = /^\d+$/.test(digits) && digits.length === rules.length;
  // Two bare digits are more likely half a guess than the score of one that was only suggested.
  if (!mainBoard(game).waiting)
    return readScore(entry) !== undefined && (/[\p{L}+/]/u.test(entry) || (lacksGuess && !isNumber));
  return (
    !isNumber || (parseCode(rules, entry).ok ? parseScore(rules, entry).ok : readScore(entry) !== undefined)
  );
}

/** Whatever comes before a refused move is kept, and the rows after it are said to be left out. */
function playRows(state: State, rows: Row[]): State {
  const moves = rows.flatMap(movesOf);
  const played = applyMoves(state.match.game, moves);
  if (played.ok) return afterHumanMove(state, played.value);
  const {index, cause, before} = played.problem;
  const refused =
    index === 0
      ? humanMove(state, moves[0])
      : emit(holdIfContradicted(afterHumanMove(state, before), moves[index], cause), {
          type: 'rejected',
          problem: cause,
        });
  const later = rows.slice(Math.floor(index / 2) + 1);
  return leftOutEvents(later).reduce(emit, withUi(refused, {lacksGuess: moves[index].type === 'guess'}));
}

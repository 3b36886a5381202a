// What each row of a board shows.

import {rowsOfPick} from '../../coach/tally.js';
import {range} from '../../engine/arrays.js';
import {type Draft, gap, parseDraft} from '../../engine/draft.js';
import {
  activeBoard,
  type Board,
  currentRow,
  due,
  type Game,
  isPuzzle,
  lastRow,
  mainBoard,
  positionOf,
  revealedSecret,
} from '../../engine/game.js';
import {isScoredByHand} from '../../engine/modes.js';
import {applyMove} from '../../engine/move.js';
import {countCodes, type Rules} from '../../engine/rules.js';
import {marksOf, winningScore} from '../../engine/score.js';
import {messagesFor} from '../../i18n/index.js';
import {shownNotes} from '../../match/match.js';
import {beliefAbout, type Notes} from '../../match/notes.js';
import {numberIn} from '../../state/box.js';
import {phaseOf, showsPossible, takesDraft} from '../../state/context.js';
import {isRefusal} from '../../state/events.js';
import {buildInHand} from '../../state/hint-in-hand.js';
import {possibleCounts} from '../../state/possible.js';
import {gradedTurns} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import type {Working} from '../../state/stepping.js';
import {checksDraft, nextPickIn, talliedDraft} from '../../state/tally.js';
import {scoreInWords} from '../../text/puzzle.js';
import type {TileData, TileKind} from '../components/tile.js';
import {type RowData, rowMarkOf} from './board-row.js';
import {draftRows, draftTiles} from './draft-rows.js';
export function rowsOf(state: State, board: Board, working?: Working): RowData[] {
  const {game} = state.match;
  const {rules} = game;
  const awaited = due(game);
  const next = awaited?.board === board && awaited.move !== 'hide' ? board.clues.length + 1 : undefined;
  const selected = isScoredByHand(board) && awaited ? state.ui.selectedRow : undefined;
  const counts = showsPossible(state) ? possibleCounts(rules, board.clues) : [];
  const secret = awaited ? undefined : revealedSecret(game, board);
  const graded = gradedTurns(state, board);
  const t = messagesFor(state.settings);

  const typed = next ? typedGuess(state) : '';
  const notes = working?.notes ?? shownNotes(state.match, board);
  const cited = state.ui.events.some(isRefusal) || !working ? state.ui.cited : working.citedRows;
  const deduced = state.ui.events.find((event) => event.type === 'deduced')?.deduction.steps.at(-1);
  const named =
    state.ui.box.text === ''
      ? (working?.namedDigits ?? deduced?.conclusions.map(({digit}) => digit) ?? [])
      : [];

  const tallied = board === mainBoard(game) && !working ? talliedRows(state, notes) : [];
  const caret =
    board === activeBoard(game) && takesDraft(state) && phaseOf(state) !== 'scoring'
      ? Math.min(state.ui.box.caret, rules.length)
      : undefined;

  return range(1, awaited ? lastRow(game) : currentRow(game)).map((number) => {
    const clue = board.clues.at(number - 1);
    if (clue && tallied[number - 1]) return tallied[number - 1];
    const isCited = board === activeBoard(game) && cited.includes(number);
    const marker = number === (selected ?? next) ? 'pointer' : isCited ? 'cited' : undefined;
    if (!clue)
      return number === next
        ? {number, marker, tiles: entryTiles(state, board), caret}
        : {number, marker, tiles: blankTiles(rules.length)};

    const marks = secret ? marksOf(secret, clue.guess) : undefined;
    const tiles = [...clue.guess].map(
      (digit, offset): TileData => ({
        digit,
        kind:
          marks?.[offset] ??
          (awaited ? notedKind(notes, digit, offset + 1, isCited && named.includes(digit)) : 'played'),
        isLit: typed.includes(digit),
        isFaint: working && !isCited,
      }),
    );
    const count = clue.score === winningScore(rules) ? undefined : counts.at(number - 1);
    return {
      number,
      marker,
      tiles,
      score: clue.score,
      words: isPuzzle(game) && number <= game.given.length ? scoreInWords(clue.score, t) : undefined,
      count,
      share: count && logShare(count, rules),
      mark: rowMarkOf(graded, number, t),
    };
  });
}

/** None unless the tally is on. It points at the rows that a build has just filled, or at the one that it speaks of. */
function talliedRows(state: State, notes: Notes): RowData[] {
  const {game} = state.match;
  const draft = talliedDraft(state);
  if (!draft) return [];
  const build = buildInHand(state);
  const step = build?.given.build?.[build.step];
  const next = checksDraft(state) && parseDraft(game.rules, draft).ok ? nextPickIn(game, draft) : undefined;
  return draftRows(draft.slice(0, game.rules.length), positionOf(game), {
    cited: step?.rows ?? (next ? rowsOfPick(next) : []),
    offer: next?.is === 'offer' ? next : undefined,
    plainKind: (digit, place) => notedKind(notes, digit, place),
  });
}

function blankTiles(length: number): TileData[] {
  return range(1, length).map(() => ({digit: '', kind: 'empty'}));
}

/** The guess that waits for its score, or what has been typed of the next one. */
function entryTiles(state: State, board: Board): TileData[] {
  const {game} = state.match;
  const {length} = game.rules;
  const draft = board === mainBoard(game) ? talliedDraft(state) : undefined;
  const typed = board.waiting ?? draft ?? typedGuess(state).padEnd(length, gap);
  const isRefused = refusedDigits(typed, game, board);
  return draftTiles(typed.slice(0, length)).map((tile) =>
    tile.digit && isRefused(tile.digit) ? {...tile, kind: 'refused'} : tile,
  );
}

/** Picks out the digits for which Enter would refuse a draft. If none is to blame, as in one that is too long, all are. */
function refusedDigits(draft: Draft, game: Game, board: Board): (digit: string) => boolean {
  const parsed = parseDraft(game.rules, draft);
  const isAsked = parsed.ok && !draft.includes(gap) && !board.waiting && !isPuzzle(game);
  const played = isAsked ? applyMove(game, {type: 'guess', guess: draft}) : parsed;
  return (digit) => !played.ok && (!('digit' in played.problem) || played.problem.digit === digit);
}

/** During play a tile shows only what a hint speaks of and what its player has noted, never what it scored. */
export function notedKind(notes: Notes, digit: string, place: number, isNamed = false): TileKind {
  const belief = beliefAbout(notes, digit, place);
  return isNamed && belief !== 'out' ? 'hinted' : (belief ?? 'played');
}

/** What the box holds of a guess. It may hold a score or a secret instead. */
function typedGuess(state: State): string {
  const awaited = due(state.match.game);
  const isGuess = awaited?.move === 'guess' && awaited.by !== 'computer' && phaseOf(state) !== 'scoring';
  return isGuess ? numberIn(state.ui.box) : '';
}

/** On a log scale, every good clue takes about as much off the bar. */
function logShare(count: number, rules: Rules): number {
  return Math.log(count) / Math.log(Math.max(2, countCodes(rules)));
}

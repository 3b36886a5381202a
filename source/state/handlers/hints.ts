import type {Beliefs, Deduction} from '../../coach/deduction/deduce.js';
import type {GuessHint} from '../../coach/guess-hint.js';
import {gap, parseDraft} from '../../engine/draft.js';
import {isAssisted, isPuzzle, type Move, mainBoard, positionOf} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import {type Match, shownNotes} from '../../match/match.js';
import {notedClaims, noteKey, withMark} from '../../match/notes.js';
import {boxOf, emptyBox} from '../box.js';
import type {State, Turn} from '../state.js';
import {buildInHand, isLong, nextHint, offeredGuess, placeInHint} from '../stepping.js';
import {emitAlone, reject, request, withTurn} from '../updates.js';
import {withMatch} from './moves.js';
import {withNotes} from './notes.js';
/** The first hint of a turn is a deduction, and the second a guess. A puzzle has only steps. */
export function askForHint(state: State): State {
  const {game} = state.match;
  if (isPuzzle(game)) return askForMore(state);
  const type = nextHint(state) === 'deduction' ? 'hint' : 'advice';
  return request(state, {type, ...positionOf(game), ...beliefsOf(state.match)});
}

/** It stops at either end. A build takes the box, and gives the player's draft back before its first step. */
export function moveInHint(state: State, by: number): State {
  const {hint, box} = state.turn;
  const [at, steps] = placeInHint(state) ?? [];
  if (!hint || !at || !steps) return state;
  const step = Math.max(1, Math.min(steps, at + by)) - 1;
  const events = state.turn.events.filter(({type}) => type === 'deduced' || type === 'advised');
  const read = withTurn(state, {messagePage: 0, events});
  if (hint.kind === 'deduction') return withTurn(read, {hint: {...hint, step}});
  const ownDraft = box.text || hint.ownDraft;
  return withTurn(read, {hint: {...hint, step, ownDraft}, box: boxOf(at + by === 0 ? ownDraft : '')});
}

export function askForMore(state: State): State {
  return request(state, {
    type: 'deduction',
    wish: isPuzzle(state.match.game) ? 'step' : 'more',
    ...positionOf(state.match.game),
    ...beliefsOf(state.match),
  });
}

function beliefsOf(match: Match): Beliefs {
  return {
    told: mainBoard(match.game).hints.flatMap(({steps}) => steps),
    noted: notedClaims(shownNotes(match)),
  };
}

export function receiveDeduction(state: State, deduction?: Deduction): State {
  const read = withTurn(withoutHint(state), {hasMore: deduction?.hasMore});
  if (!deduction) return emitAlone(read, {type: isPuzzle(state.match.game) ? 'last-step' : 'no-deduction'});

  const {steps, wrongNotes} = deduction;
  const [first, ...others] = deduction.facts.map(({digit, is, place}) => ({digit, is, place}));
  const notes = wrongNotes.reduce(
    (kept, {digit, place}) => withMark(kept, noteKey(digit, place), undefined),
    state.match.notes,
  );
  const hinted = record(withNotes(read, notes), [{fact: first, steps}, ...others.map((fact) => ({fact}))]);
  return emitAlone(withTurn(hinted, {hint: isLong(steps) ? {kind: 'deduction', step: 0} : undefined}), {
    type: 'deduced',
    deduction,
  });
}

/** Puts down the hint that is being read. The number that it has come to stays on offer. */
export function withoutHint(state: State): State {
  const offered = offeredGuess(state);
  return withTurn(state, {hint: undefined, suggestion: offered?.includes(gap) ? undefined : offered});
}

/** The hint shows in an empty box, but what was typed during the wait is not thrown away. */
export function receiveAdvice(state: State, hint: GuessHint): State {
  const {guess} = hint.fits ?? hint.best;
  const box = state.turn.box.text === state.pendingRequest.input ? emptyBox : state.turn.box;
  const {clues, hints} = mainBoard(state.match.game);
  const isRepeated = hints.at(-1)?.guess === guess && hints.at(-1)?.after === clues.length;
  const hinted = isRepeated ? state : record(state, [{guess}]);
  const earlier = hints.filter((each) => each.guess);
  const given = {
    ...hint,
    isFirst: earlier.length === 0,
    isFirstBuild: earlier.every(({after}) => after === 0),
  };
  const shown: Partial<Turn> = hint.fits
    ? {hint: {kind: 'build', step: 0, given, ownDraft: state.turn.box.text}, showsTally: true}
    : {};
  return emitAlone(
    withTurn(withoutHint(hinted), {box, suggestion: hint.best.guess, lacksGuess: false, ...shown}),
    {
      type: 'advised',
      ...given,
    },
  );
}

/** How a number or a draft stands with the rows. It takes no turn, and the box stays as it is. */
export function check(state: State, {text}: {text: string}): State {
  const {game} = state.match;
  const {clues} = mainBoard(game);
  const draft = parseDraft(game.rules, text);
  if (!draft.ok) return reject(state, draft.problem);
  // With no rows, a draft learns nothing from it.
  const isIdle = clues.length === 0 && draft.value.includes(gap);
  const assisted = isAssisted(game) || isIdle ? state : record(state, [{isCheck: true}]);
  const read = buildInHand(state) ? assisted : withoutHint(assisted);
  return emitAlone(withTurn(read, {showsTally: true}), {type: 'checked', draft: draft.value});
}

/** Any of these moves marks the game as assisted. */
function record(state: State, hints: Omit<Extract<Move, {type: 'hint'}>, 'type'>[]): State {
  const game = applyMoves(
    state.match.game,
    hints.map((hint): Move => ({type: 'hint', ...hint})),
  );
  return game.ok ? withMatch(state, {...state.match, game: game.value}) : state;
}

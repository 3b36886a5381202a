import type {Beliefs, Deduction} from '../../coach/deduction/deduce.js';
import type {GuessHint} from '../../coach/guess-hint.js';
import {gap, gapsIn, parseDraft} from '../../engine/draft.js';
import {isAssisted, isPuzzle, type Move, mainBoard, positionOf} from '../../engine/game.js';
import {applyMoves} from '../../engine/move.js';
import {type Match, practisesFitting, shownNotes} from '../../match/match.js';
import {notedClaims, noteKey, withMark} from '../../match/notes.js';
import {boxOf, emptyBox} from '../box.js';
import {isCheckOn} from '../context.js';
import {
  buildInHand,
  draftsOf,
  hintedGuess,
  hintInHand,
  startsWithDeduction,
  stepInHint,
  takesBox,
} from '../hint-in-hand.js';
import type {HintInHand, State} from '../state.js';
import {isLong} from '../stepping.js';
import {emitAlone, reject, request, withMatch, withUi} from '../updates.js';
import {withNotes} from './notes.js';
/** It goes on from a draft if there is one. Otherwise the first hint of a turn is a deduction, and the second a guess. */
export function askForHint(state: State, {text}: {text: string}): State {
  const {game} = state.match;
  if (isPuzzle(game)) return askForMore(state);
  const position = positionOf(game);
  if (!text)
    return request(
      state,
      startsWithDeduction(state)
        ? {type: 'hint', ...position, ...beliefsOf(state.match)}
        : {type: 'advice', ...position},
    );
  const draft = parseDraft(game.rules, text);
  return draft.ok
    ? request(state, {type: 'advice', ...position, draft: draft.value})
    : reject(state, draft.problem);
}

/** It stops at either end. A build gives the player's draft back before its first step. */
export function moveInHint(state: State, by: number): State {
  const hint = hintInHand(state);
  if (!hint) return state;
  const [first, steps] =
    hint.kind === 'build' ? [-1, draftsOf(hint.given).length] : [0, stepInHint(state)?.[1] ?? 1];
  const events = state.ui.events.filter(({type}) => type === 'deduced' || type === 'advised');
  return atStep(withUi(state, {messagePage: 0, events}), {
    ...hint,
    step: Math.max(first, Math.min(steps - 1, hint.step + by)),
  });
}

function atStep(state: State, hint: HintInHand): State {
  if (hint.kind === 'deduction') return withUi(state, {hint});
  const {step, given, own} = hint;
  if (step < 0) return withUi(state, {hint, box: own});
  const draft = draftsOf(given)[step];
  return withUi(state, {hint, box: boxOf(draft, gapsIn(draft).at(0))});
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
  const read = withUi(withoutHint(state), {hasMore: deduction?.hasMore});
  if (!deduction) return emitAlone(read, {type: isPuzzle(state.match.game) ? 'last-step' : 'no-deduction'});

  const {steps, wrongNotes} = deduction;
  const [first, ...others] = deduction.facts.map(({digit, is, place}) => ({digit, is, place}));
  const notes = wrongNotes.reduce(
    (kept, {digit, place}) => withMark(kept, noteKey(digit, place), undefined),
    state.match.notes,
  );
  const hinted = record(withNotes(read, notes), [{fact: first, steps}, ...others.map((fact) => ({fact}))]);
  return emitAlone(withUi(hinted, {hint: isLong(steps) ? {kind: 'deduction', step: 0} : undefined}), {
    type: 'deduced',
    deduction,
  });
}

/** Puts down the hint that is being read. What a build has come to stays in the box. */
export function withoutHint(state: State): State {
  const {hint, suggestion} = state.ui;
  return withUi(state, {hint: undefined, suggestion: hint?.kind === 'build' ? undefined : suggestion});
}

export function receiveAdvice(state: State, hint: GuessHint): State {
  const {game} = state.match;
  const {guess} = hint.advice;
  const given = {...hint, isFirst: !mainBoard(game).hints.some((each) => each.guess)};
  const hinted = withUi(hintedGuess(game) === guess ? state : record(state, [{guess}]), {
    hint: undefined,
    suggestion: guess,
    lacksGuess: false,
  });
  const {text, caret} = state.ui.box;
  const shown = takesBox(hint)
    ? atStep(withUi(hinted, {showsTally: hint.build !== undefined}), {
        kind: 'build',
        step: 0,
        given,
        own: boxOf(text, caret),
      })
    : withUi(hinted, {box: emptyBox});
  return emitAlone(shown, {type: 'advised', ...given});
}

/** In line mode: how a number or a draft stands with the rows. It takes no turn. */
export function check(state: State, {text}: {text: string}): State {
  const {game} = state.match;
  const draft = parseDraft(game.rules, text);
  if (!draft.ok) return reject(state, draft.problem);
  // With no rows, a draft learns nothing from it.
  const isIdle = mainBoard(game).clues.length === 0 && draft.value.includes(gap);
  return emitAlone(isIdle ? state : recordCheck(state), {type: 'checked', draft: draft.value});
}

/** On the full screen, it stays so for the rest of the game. The box is left as it is. */
export function toggleCheck(state: State): State {
  const isChecking = !isCheckOn(state);
  const read = buildInHand(state)
    ? state
    : withUi(withoutHint(state), {events: [], cited: [], messagePage: 0});
  return withUi({...read, visit: {...state.visit, isChecking}}, {showsTally: false});
}

/** A check that is on is help as soon as there is a row to check against. In a retry it is part of the practice. */
export function countingCheck(state: State): State {
  const {game} = state.match;
  const helps = state.visit.isChecking && mainBoard(game).clues.length > 0 && !practisesFitting(state.match);
  return helps ? recordCheck(state) : state;
}

function recordCheck(state: State): State {
  return isAssisted(state.match.game) ? state : record(state, [{isCheck: true}]);
}

/** Any of these moves marks the game as assisted. */
function record(state: State, hints: Omit<Extract<Move, {type: 'hint'}>, 'type'>[]): State {
  const game = applyMoves(
    state.match.game,
    hints.map((hint): Move => ({type: 'hint', ...hint})),
  );
  return game.ok ? withMatch(state, {...state.match, game: game.value}) : state;
}

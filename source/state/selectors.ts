// What views and handlers ask of the state.

import {decodeChallenge} from '../engine/challenge.js';
import {type Board, due, type Game, isBegun, mainBoard} from '../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere, isScoredByHand, modes, seatings} from '../engine/modes.js';
import {findRulesProblem, limits, presets, type Rules, rulesKey} from '../engine/rules.js';
import {challengeSetup, classicSetup, type Setup} from '../match/match.js';
import type {TaughtReview} from '../solver/lesson.js';
import {type Command, type CommandName, type Context, commandsIn, type Phase} from './commands.js';
import type {GameEvent} from './events.js';
import {chosenEntry} from './menu-options.js';
import {type Action, command, type Screen, type State} from './state.js';

export function phaseOf({match: {game}, selectedRow}: State): Phase {
  const turn = due(game);
  if (!turn) return 'over';
  if (turn.move === 'hide') return 'hiding';
  if (isPlayedElsewhere(turn.board)) return turn.move === 'guess' && !selectedRow ? 'assisting' : 'scoring';
  if (isScoredByHand(turn.board)) return 'scoring';
  return isBetweenPeople(turn.board) ? 'racing' : 'guessing';
}

export function contextOf(state: State): Context {
  return state.screens.at(-1)?.name ?? phaseOf(state);
}

export type ScreenNamed<Name extends Screen['name']> = Extract<Screen, {name: Name}>;

export function findScreen<Name extends Screen['name']>(
  state: State,
  name: Name,
): ScreenNamed<Name> | undefined {
  return state.screens.find((screen): screen is ScreenNamed<Name> => screen.name === name);
}

/** Every scored guess, in the order of play. */
export function scoredRows(game: Game): Extract<GameEvent, {type: 'scored'}>[] {
  return game.boards
    .flatMap(({guesser, clues}) =>
      clues.slice(game.given.length).map((clue, index) => ({...clue, by: guesser, turn: index + 1})),
    )
    .sort((one, other) => one.turn - other.turn)
    .map((row) => ({type: 'scored', ...row}));
}

export function isInProgress({match: {game}}: State): boolean {
  return isBegun(game) && due(game) !== undefined;
}

export function inputIsOpen(state: State): boolean {
  return commandsIn(contextOf(state)).some(
    ({name}) => name === 'guess' || name === 'score' || name === 'submit',
  );
}

/** The context that the topmost screen was opened from. */
export function contextBelow(state: State): Context {
  return state.screens.at(-2)?.name ?? phaseOf(state);
}

/** Whether the box holds a secret, and so shows stars. */
export function inputIsMasked(state: State): boolean {
  return (
    contextOf(state) === 'newChallenge' || (contextOf(state) !== 'enterCode' && phaseOf(state) === 'hiding')
  );
}

/** The rules that an entry in the box is judged by. */
export function rulesOfInput(state: State): Rules {
  return findScreen(state, 'newChallenge')?.setup.rules ?? state.match.game.rules;
}

export function hintIsOnItsWay({pendingRequest: {waiting}}: State): boolean {
  return waiting === 'hint' || waiting === 'deduction' || waiting === 'advice' || waiting === 'suggestion';
}

/** The mouse is given back to the terminal wherever there is text to select. */
export function wantsMouse(state: State): boolean {
  return state.settings.mouse && !['share', 'challengeCode'].includes(contextOf(state));
}

/** The computer's board is reviewed only if there is no other. */
export function reviewedBoards(game: Game): Board[] {
  return game.boards.filter((board) => board === mainBoard(game) || board.guesser !== 'computer');
}

/** The evil host has no secret to be lucky about, so its review is put in words without luck or par. */
export function forWords(review: TaughtReview, {keeper, scorer}: Board): TaughtReview {
  if (keeper !== 'computer' || scorer === 'engine') return review;
  return {...review, par: null, turns: review.turns.map((turn) => ({...turn, luck: null}))};
}

/** The review on the review screen, once the solver has it. */
export function shownReview(state: State): TaughtReview | undefined {
  const game = state.analysis?.match.game;
  return game && reviewOf(state, reviewedBoards(game)[findScreen(state, 'review')?.board ?? 0]);
}

/** The review of a board, once the solver has it. */
export function reviewOf({analysis}: State, board: Board): TaughtReview | undefined {
  const review = analysis?.reviews?.[reviewedBoards(analysis.match.game).indexOf(board)];
  return review && forWords(review, board);
}

/** The game that Enter would start from the menu, or from the prompt for a challenge code. */
export function setupToStart(state: State): Setup | undefined {
  if (contextOf(state) === 'enterCode') {
    // The whole command that a friend sent may have been pasted.
    const challenge = decodeChallenge(state.input.replace(/^.*play/i, ''));
    return challenge && challengeSetup(challenge);
  }
  const menu = contextOf(state) === 'menu' ? findScreen(state, 'menu') : undefined;
  if (!menu) return undefined;
  if (chosenEntry(menu) === 'daily') return {...classicSetup, origin: 'daily', strict: menu.setup.strict};
  const mode = modes.find((each) => each === chosenEntry(menu));
  const {rules} = menu.setup;
  if (!mode || findRulesProblem(rules)) return undefined;
  // A game elsewhere has a limit of its own, unless the player chose one.
  const isUnlimited = seatings[mode].some(isPlayedElsewhere) && rules.turns === presets.classic.turns;
  return {...menu.setup, mode, rules: isUnlimited ? {...rules, turns: limits.turns.max} : rules};
}

/** Asking for the daily puzzle or the challenge that is in progress must not throw it away. */
export function isBeingPlayed(state: State, {origin, secret, rules}: Setup): boolean {
  const {game, date, startedOn} = state.match;
  if (!isInProgress(state) || origin !== state.match.origin || origin === 'random') return false;
  if (origin === 'daily') return date === startedOn;
  return secret === mainBoard(game).secret && rulesKey(rules) === rulesKey(game.rules);
}

function throwsGameAway(state: State, name: CommandName): boolean {
  const setup = name === 'start' || name === 'submit' ? setupToStart(state) : undefined;
  if (setup) return isInProgress(state) && !isBeingPlayed(state, setup);
  return name === 'giveUp' || (name === 'new' && isInProgress(state));
}

/** What a key or a click on the full screen does: its command, which asks first if a game would be lost. */
export function guardedCommand(state: State, name: CommandName, input: string): Action {
  const action = command(name, input);
  return throwsGameAway(state, name) ? {type: 'confirm', action} : action;
}

/** The commands that have a key here. A past game's review offers none that are about the current game. */
export function keyCommands(state: State, context = contextOf(state)): Command[] {
  const reviewed = state.analysis?.match.game;
  const leftOut: CommandName[] =
    context === 'review' && reviewed !== state.match.game ? ['again', 'stop', 'share'] : [];
  if (!reviewed || reviewedBoards(reviewed).length === 1) leftOut.push('otherBoard');
  return commandsIn(context).filter(({keys, name}) => keys.length > 0 && !leftOut.includes(name));
}

/** The row that is being played, or was the last. */
export function currentRow(game: Game): number {
  const board = mainBoard(game);
  return Math.max(1, board.clues.length + (due(game)?.board === board ? 1 : 0));
}

/** Whether the solver or the count of games has yet to answer. */
export function isWaiting(state: State): boolean {
  return state.pendingRequest.waiting !== undefined || (contextOf(state) === 'stats' && !state.statistics);
}

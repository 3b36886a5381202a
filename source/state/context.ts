import {buildOfTurn} from '../coach/tips.js';
import {isOneOf} from '../engine/arrays.js';
import {type Board, due, type Game, isPuzzle, mainBoard, reviewedBoards, turnsTaken} from '../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere, isScoredByHand} from '../engine/modes.js';
import type {Rules} from '../engine/rules.js';
import {hasWork, type Match} from '../match/match.js';
import {areGraded, gamesToGrade} from '../match/progress.js';
import {type Command, type CommandName, type Context, commandsIn, type Phase, wordedIn} from './commands.js';
import {hintInHand} from './hint-in-hand.js';
import type {Screen, State} from './state.js';

export function phaseOf({match: {game}, ui: {selectedRow}}: State): Phase {
  const awaited = due(game);
  if (!awaited) return 'over';
  if (isPuzzle(game)) return 'solving';
  if (awaited.move === 'hide') return 'hiding';
  if (isPlayedElsewhere(awaited.board))
    return awaited.move === 'guess' && !selectedRow ? 'assisting' : 'scoring';
  if (isScoredByHand(awaited.board)) return 'scoring';
  return isBetweenPeople(awaited.board) ? 'racing' : 'guessing';
}

export function contextOf(state: State): Context {
  return state.ui.screens.at(-1)?.name ?? phaseOf(state);
}

export type ScreenNamed<Name extends Screen['name']> = Extract<Screen, {name: Name}>;

export function findScreen<Name extends Screen['name']>(
  state: State,
  name: Name,
): ScreenNamed<Name> | undefined {
  return state.ui.screens.find((screen): screen is ScreenNamed<Name> => screen.name === name);
}

export function isInProgress({match}: State): boolean {
  return hasWork(match) && due(match.game) !== undefined;
}

export function inputIsOpen(state: State): boolean {
  return commandsIn(contextOf(state)).some(({name}) => name === 'submit');
}

/** The context that the topmost screen was opened from. */
export function contextBelow(state: State): Context {
  return state.ui.screens.at(-2)?.name ?? phaseOf(state);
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

/** A hint that builds a number turns it on for that turn. */
export function isCheckOn({visit, ui}: State): boolean {
  return visit.isChecking === true || ui.showsTally === true;
}

/** A puzzle has one possible number from the start. */
export function showsPossible({settings, match}: State): boolean {
  return settings.possible && !isPuzzle(match.game);
}

/** The mouse is given back to the terminal wherever there is text to select. */
export function wantsMouse(state: State): boolean {
  return state.settings.mouse && !isOneOf(contextOf(state), 'share', 'challengeCode');
}

/** The game under review, which may be a past one, or else the current one. */
export function lookedBackOn(state: State): {match: Match; board: Board} {
  const review = findScreen(state, 'review');
  const {match} = ((review ?? findScreen(state, 'solution')) && state.fetched.analysis) ?? state;
  return {match, board: reviewedBoards(match.game)[review?.board ?? 0]};
}

/** Whether a person made a guess that could be made again. */
export function canRetry(game: Game): boolean {
  return !isPuzzle(game) && mainBoard(game).guesser !== 'computer' && turnsTaken(game) > 0;
}

/** A retry can be taken again at once. Anything else has to be over. */
function offersRetry(state: State): boolean {
  const {game, practice} = lookedBackOn(state).match;
  return practice?.kind === 'retry' || (!due(game) && (canRetry(game) || isPuzzle(game)));
}

/** The commands that have a key here. A past game's review offers none that are about the current game. */
export function keyCommands(state: State, context = contextOf(state)): Command[] {
  const reviewed = state.fetched.analysis?.match.game;
  const leftOut: CommandName[] =
    (context === 'review' || context === 'solution') && reviewed !== state.match.game
      ? ['again', 'stop', 'share']
      : [];
  if (!reviewed || reviewedBoards(reviewed).length === 1) leftOut.push('otherBoard');
  if (state.fetched.statistics?.listed.length === 0) leftOut.push('game', 'openGame');
  if (!hintInHand(state)) leftOut.push('stepHint');
  const screen = findScreen(state, 'review');
  const review = state.fetched.analysis?.reviews?.[screen?.board ?? 0];
  if (screen?.showsFigures || !buildOfTurn(review?.turns.at((screen?.row ?? 1) - 1)))
    leftOut.push('stepLesson');
  if (!offersRetry(state)) leftOut.push('retry');
  return commandsIn(context).filter(({keys, name}) => keys.length > 0 && !leftOut.includes(name));
}

/** Whether the solver or the count of games has yet to answer. */
export function isWaiting(state: State): boolean {
  const {statistics, costs} = state.fetched;
  const isCounted = statistics && areGraded(gamesToGrade(statistics.history), costs);
  return state.pendingRequest.waiting !== undefined || (contextOf(state) === 'stats' && !isCounted);
}

/** Whether the box holds a guess or a draft, and not a count that may begin a score. */
export function holdsDraft(state: State): boolean {
  const {text} = state.ui.box;
  return takesDraft(state) && !(text.length < 2 && Number(text) <= state.match.game.rules.length);
}

/** Whether the box takes a number in plain view, and so is a row of places. */
export function takesDraft(state: State): boolean {
  return (
    isOneOf(contextOf(state), 'guessing', 'racing', 'assisting', 'solving', 'telling') &&
    /^[\d_]*$/.test(state.ui.box.text)
  );
}

/** Scores, secrets and challenge codes are, and so is a number that a slip has made too long. ink-text-input edits them. */
export function holdsPlainText(state: State): boolean {
  return !takesDraft(state) || state.ui.box.text.length > state.match.game.rules.length;
}

/** The commands that have a word here. */
export function wordCommands(state: State): Command[] {
  return wordedIn(phaseOf(state)).filter(({name}) => name !== 'retry' || offersRetry(state));
}

/** The key of a command, if a viewer can press it here. In a demo nobody can. */
export function keyHint(state: State, name: CommandName): string[] {
  return state.settings.isDemo
    ? []
    : keyCommands(state).flatMap((command) => (command.name === name ? command.keys[0] : []));
}

/** Choosing a row turns the box over to its score, so a guess that is being typed comes first. */
export function canSelectRow(state: State): boolean {
  return phaseOf(state) === 'scoring' || (phaseOf(state) === 'assisting' && state.ui.box.text === '');
}

import {buildOfTurn} from '../coach/tips.js';
import {isSameData} from '../engine/arrays.js';
import {due, type Game, isPuzzle, lastRow, mainBoard, positionOf, turnsTaken} from '../engine/game.js';
import {isBetweenPeople, isPlayedElsewhere} from '../engine/modes.js';
import {winningScore} from '../engine/score.js';
import type {Messages} from '../i18n/en/index.js';
import {messagesFor} from '../i18n/index.js';
import {printRow} from '../lists/row.js';
import {practisesFitting} from '../match/match.js';
import type {Statistics} from '../match/statistics.js';
import {canRetry, phaseOf, showsPossible, wordCommands} from '../state/context.js';
import {type GameEvent, scoredRows} from '../state/events.js';
import {takesBox} from '../state/hint-in-hand.js';
import {costsGame} from '../state/other-games.js';
import {possibleCounts} from '../state/possible.js';
import type {State} from '../state/state.js';
import {buildLines} from '../text/build.js';
import {tabulate} from '../text/columns.js';
import {dailyNews} from '../text/daily.js';
import {describeEnding, roundsText} from '../text/ending.js';
import {describeEvent, heldText, whoseTurn} from '../text/events.js';
import {dotted, sentences} from '../text/format.js';
import {glyphsFor} from '../text/glyphs.js';
import {deductionLines, guessHintLines} from '../text/hints.js';
import {methodLines} from '../text/method.js';
import {givenLines, solutionLines} from '../text/puzzle.js';
import {reviewLines, reviewTitle} from '../text/review.js';
import {shareLines} from '../text/share.js';
import {splitLines} from '../text/splits.js';
import {standingText, statsLines} from '../text/statistics.js';
import {tagsOf} from '../text/tags.js';
import {tallyLines} from '../text/tally.js';

/** The event as lines of plain text. */
export function eventAsText(event: GameEvent, state: State): string[] {
  const {match, settings} = state;
  const t = messagesFor(settings);
  const glyphs = glyphsFor(settings);
  const {game} = match;
  const sentence = describeEvent(event, state) ?? '';
  switch (event.type) {
    case 'start': {
      const {rules} = game;
      const phase = phaseOf(state);
      return [
        dotted(
          [
            `1A2B ${t.title}`,
            ...tagsOf(match, t),
            ...t.rules(rules),
            !isPuzzle(game) && t.turns(rules.turns),
          ],
          t,
        ),
        sentences(
          t,
          sentence,
          event.resumed && phase !== 'over' && t.afresh[costsGame(state) ? 'costly' : 'free'].word,
          phase === 'hiding' && t.typeRandom,
          (match.origin === 'rows' || (match.practice && match.practice.kind !== 'demo')) && t.practice,
        ),
        t.legend,
        ...[t.typeHelp].filter(Boolean),
        ...(match.showsMethod || practisesFitting(match)
          ? [t.method.title, sentences(t, ...t.method.rules)]
          : []),
        ...givenLines(game, t),
        ...(turnsTaken(game) === 0 ? turnLines(game, t) : []),
      ];
    }
    case 'scored':
      return [
        rowLine(event, state, t),
        ...newcomerLines(event, state, t),
        ...(isSameData(event, scoredRows(game).at(-1)) ? turnLines(game, t) : []),
      ];
    case 'hidden':
      return [sentence, ...turnLines(game, t)];
    case 'history':
      return historyLines(state, t);
    case 'end': {
      const {headline, details} = describeEnding(game, t);
      const next = sentences(t, roundsText(state, t), dailyNews(state, t), reviewOffer(game, t));
      return ['', headline, ...details, ...historyLines(state, t), next];
    }
    case 'rejected': {
      const {reason} = event.problem;
      return [
        sentences(
          t,
          sentence,
          reason === 'game-over' && t.playAgain,
          reason === 'contradiction' && t.refused.howToCorrect,
          reason === 'contradiction' && heldText(match, t),
        ),
      ];
    }
    case 'review':
      return [
        ...(isBetweenPeople(event.board) ? [reviewTitle(event.board, t)] : []),
        ...reviewLines(event.review, game, event.board, t),
        ...(event.review.lesson && canRetry(game) && event.board === mainBoard(game)
          ? [t.retry.offer.word]
          : []),
      ];
    case 'verdict':
      return [
        sentence,
        ...buildLines(buildOfTurn(event.turn) ?? [], t),
        ...splitLines(event.turn, positionOf(game), t),
        ...(due(game) ? [t.retry.again.word] : []),
      ];
    case 'deduced':
      return [
        ...deductionLines(event.deduction, positionOf(game), t),
        ...(isPuzzle(game) ? [] : [t.hintAgain]),
      ];
    case 'advised':
      return takesBox(event) ? guessHintLines(event, positionOf(game), t) : [sentence];
    case 'checked':
      return [...tallyLines(event.draft, positionOf(game), t), sentence];
    case 'solution':
      return solutionLines(event.walkthrough, positionOf(game), t);
    case 'statistics':
      return statsLines(event.statistics, state.fetched.costs, t);
    case 'share':
      return shareLines(state, t, glyphs);
    case 'help':
      return helpLines(state, t);
    default:
      return [sentence];
  }
}

/** Line mode reviews only when it is asked to, but for a game elsewhere and a puzzle that was given up. */
function reviewOffer(game: Game, t: Messages): string | false {
  if (isPuzzle(game)) return !game.givenUpBy && t.puzzle.readOn;
  const board = mainBoard(game);
  return board.clues.length > 0 && !isPlayedElsewhere(board) && t.coach.offer;
}

function rowLine(
  {by, turn, guess, score}: Extract<GameEvent, {type: 'scored'}>,
  {match: {game}, settings}: State,
  t: Messages,
): string {
  const {clues} = game.boards.find(({guesser}) => guesser === by) ?? mainBoard(game);
  const row = game.given.length + turn;
  const showsCount = settings.possible && score !== winningScore(game.rules);
  return printRow(
    row,
    lastRow(game),
    game.boards.length > 1 && t.players[by],
    guess,
    score,
    showsCount && t.aside(t.possible(possibleCounts(game.rules, clues)[row - 1])),
  );
}

/** Each score in words, and after the first what its count means. */
function newcomerLines(event: Extract<GameEvent, {type: 'scored'}>, state: State, t: Messages): string[] {
  const {game} = state.match;
  if (!state.visit.isNewcomer || event.by !== 'human' || event.score === winningScore(game.rules)) return [];
  const isCountNew = showsPossible(state) && event.turn === 1 && game.given.length === 0;
  const left = isCountNew && t.explainLeft(t.possible(possibleCounts(game.rules, mainBoard(game).clues)[0]));
  return [sentences(t, describeEvent(event, state), left)];
}

/** What follows an ending, once the saved games have been counted. */
export function closingLine(state: State, statistics?: Statistics): string {
  const t = messagesFor(state.settings);
  return sentences(t, standingText(state.match, statistics, t), t.playAgain);
}

function historyLines(state: State, t: Messages): string[] {
  const {game} = state.match;
  const lines = [...givenLines(game, t), ...scoredRows(game).map((row) => rowLine(row, state, t))];
  return lines.length > 0 ? lines : [t.noGuesses];
}

function helpLines(state: State, t: Messages): string[] {
  const names: Record<string, string> = t.argumentNames;
  const table = wordCommands(state).map(({name, words}) => [
    '',
    words.join(t.separator).replace(/[A-Z]+/g, (each) => names[each]),
    t.commands[name][1],
  ]);
  return [
    t.help.goal,
    t.legend,
    sentences(t, t.help.exampleInWords, t.help.example),
    t.help.win(state.match.game.rules),
    '',
    ...methodLines(t),
    '',
    ...tabulate(table, 'lll'),
  ];
}

function turnLines(game: Game, t: Messages): string[] {
  return [whoseTurn(game, t)].filter(Boolean);
}

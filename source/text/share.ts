import {
  type Board,
  type Game,
  isPuzzle,
  isSolved,
  mainBoard,
  outcome,
  rivalBoard,
  triesOf,
  turnsTaken,
  winningBoard,
} from '../engine/game.js';
import {isBetweenPeople} from '../engine/modes.js';
import type {Messages} from '../i18n/en/index.js';
import {messagesFor} from '../i18n/index.js';
import {challengeCodeOf} from '../match/match.js';
import type {GameEvent} from '../state/events.js';
import type {State} from '../state/state.js';
import {playCommand, puzzleCommand} from './commands.js';
import {streakOf} from './daily.js';
import {dotted} from './format.js';
import {type Glyphs, glyphsFor, squaresOf} from './glyphs.js';
import {tagsOf, unusualRules} from './tags.js';

/** A result to send to a friend. It holds none of the player's guesses, and no secret. */
export function shareLines(state: State, t: Messages, glyphs: Glyphs): string[] {
  const {match} = state;
  const streak = streakOf(state);
  const {game, date} = match;
  if (isPuzzle(game)) {
    const result = outcome(game) === 'won' && t.solvedIn(triesOf(game));
    return [dotted(['1A2B', ...tagsOf(match, t), result], t), puzzleCommand(game)];
  }
  const rules = unusualRules(game.rules, t);
  const result = (board: Board): string =>
    `${isSolved(game, board) ? turnsTaken(game, board) : 'X'}/${game.rules.turns}`;
  const scores = ({clues}: Board): string[] =>
    clues
      .slice(game.given.length)
      .map(({score}) => `${score} ${squaresOf(score, game.rules.length, glyphs)}`.trim());
  const board = mainBoard(game);
  const code = challengeCodeOf(game);
  const isRace = isBetweenPeople(board);
  return [
    dotted(
      [
        isRace ? '1A2B' : `1A2B ${result(board)}`,
        ...tagsOf(match, t),
        ...rules,
        streak > 0 && t.daily.days(streak),
      ],
      t,
    ),
    ...(isRace
      ? [
          winnerText(game, t),
          ...game.boards.flatMap((each) => [`${t.players[each.guesser]} ${result(each)}`, ...scores(each)]),
        ]
      : [...(rivalBoard(game) ? [t.share.duel[outcome(game) ?? 'lost']] : []), ...scores(board)]),
    ...(isRace && code ? [t.share.secretOf(t.players[board.keeper])] : []),
    date ? `1a2b daily ${date}` : code ? playCommand(code) : `1a2b ${game.mode}`,
  ];
}

function winnerText(game: Game, t: Messages): string {
  const winner = winningBoard(game);
  return winner ? t.wins(t.players[winner.guesser]) : t.headline.draw;
}

/** What an event gives the player to send, if anything. */
export function sharedText(event: GameEvent, state: State): string | undefined {
  if (event.type === 'challenge') return playCommand(event.challengeCode);
  const {settings} = state;
  return event.type === 'share'
    ? shareLines(state, messagesFor(settings), glyphsFor(settings)).join('\n')
    : undefined;
}

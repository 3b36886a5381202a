import type {ReactNode} from 'react';
import {
  activeBoard,
  type Board,
  currentRow,
  due,
  type Game,
  isPuzzle,
  isSolved,
  lastRow,
  mainBoard,
  rivalBoard,
  triesOf,
} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import {showsPossible} from '../../state/context.js';
import {possibleNow} from '../../state/possible.js';
import type {State} from '../../state/state.js';
import {dotted} from '../../text/format.js';
import {tagsOf, unusualRules} from '../../text/tags.js';
import {Pane, shortenings} from '../components/pane.js';
import {useLayout} from '../components/region.js';
import {type Colors, type Theme, useTheme} from '../hooks/use-theme.js';
import {colorOfEnding} from './ending.js';

/** The frames of the boards and the desk, and what they say: the turn, the mode and the rules. */
export function Titles({state, isCountInRows}: {state: State; isCountInRows: boolean}): ReactNode {
  const theme = useTheme();
  const {t, colors} = theme;
  const {panes} = useLayout();
  const {game} = state.match;
  const main = mainBoard(game);
  const color = colorOfEnding(game, colors);
  const result = isSolved(game, main) && !rivalBoard(game) ? t.solvedIn(triesOf(game)) : t.gameOver;
  const turn = isPuzzle(game) ? t.puzzle.try(triesOf(game) + 1) : t.turnOf(currentRow(game), lastRow(game));
  const status = due(game) ? turn : result;
  const rules = unusualRules(game.rules, t);
  const tags = tagsOf(state.match, t);
  // The last tag says whether the game is assisted, so it is the last to go.
  const tagAsides = tags.map((_, index) => dotted(tags.slice(index), t));
  const allAsides = [...shortenings([...tags, ...rules], t).slice(0, rules.length), ...tagAsides];

  if (panes.rival) {
    return (
      <>
        {game.boards.map((board) => (
          <Pane
            key={board.guesser}
            name={board === main ? 'main' : 'rival'}
            {...seatTitle(state, board, panes.rival?.height === 1, theme)}
            color={colorOfBoard(game, board, colors)}
          />
        ))}
        <Pane name="desk" title={dotted(['1A2B', status], t)} asides={allAsides} color={color} />
      </>
    );
  }
  const deskHasRules = panes.desk && (due(game) || !panes.lesson);
  // The rows of a narrow board may have no room for it.
  const count =
    !isCountInRows &&
    showsPossible(state) &&
    due(game) &&
    t.possible(possibleNow(game.rules, activeBoard(game).clues));
  return (
    <>
      <Pane
        name="main"
        title={dotted(['1A2B', status], t)}
        asides={deskHasRules ? tagAsides : allAsides}
        color={color}
      />
      <Pane
        name="desk"
        asides={
          deskHasRules ? shortenings(count && main.clues.length > 0 ? [count, ...rules] : rules, t) : []
        }
        color={panes.lesson && color}
      />
    </>
  );
}

function colorOfBoard(game: Game, board: Board, colors: Colors): string | undefined {
  if (due(game)) return board === activeBoard(game) ? colors.accent : undefined;
  return isSolved(game, board) ? colors.good : undefined;
}

/** Whose board it is. The computer's also keeps the player's own number in view, in its title if room is short. */
function seatTitle(
  {match, rounds}: State,
  board: Board,
  isShort: boolean,
  {t, glyphs}: Theme,
): {title: string; asides: string[]} {
  const name = t.players[board.guesser];
  if (isBetweenPeople(board)) {
    const isToPlay = due(match.game)?.by === board.guesser;
    const won = rounds[board.guesser];
    return {
      title: isToPlay ? `${glyphs.pointer} ${name}` : name,
      asides: [won ? t.board.roundsWon(won) : ''],
    };
  }
  if (board.guesser !== 'computer')
    return {title: name, asides: board.keeper === 'computer' ? [t.board.findMine] : []};
  if (isShort) return {title: `${name} ${board.secret ?? ''}`.trim(), asides: []};
  return {
    title: dotted([name, t.levels[match.level]], t),
    asides: board.secret ? [t.board.yours(board.secret), t.board.yoursShort(board.secret), board.secret] : [],
  };
}

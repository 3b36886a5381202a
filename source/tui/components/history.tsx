import {isDeepStrictEqual} from 'node:util';
import {Box, Text} from 'ink';
import {memo, type ReactNode} from 'react';
import {type Clue, countFits} from '../../engine/clues.js';
import {type Board, due, mainBoard} from '../../engine/game.js';
import {range} from '../../engine/lists.js';
import type {Rules} from '../../engine/rules.js';
import {pegsOf, winningScore} from '../../engine/score.js';
import {formatCount} from '../../i18n/numbers.js';
import {beliefAbout, type Notes} from '../../match/notes.js';
import type {State} from '../../state/state.js';
import {padEnd, padStart} from '../../text/columns.js';
import {useTheme} from '../hooks/use-theme.js';
import {firstShown} from '../layout.js';
import {Line, ScoreText} from './parts.js';

type HistoryProps = Readonly<{state: State; board: Board; width: number; height: number; columns?: number}>;

/** Widths in cells. A narrow board gives up its Possible column first, and then its pegs. */
type Columns = Readonly<{number: number; gap: string; score: number; pegs: boolean; possible: number}>;

function columnsFor({match, settings}: State, width: number): Columns {
  const {length, turns} = match.game.rules;
  const number = String(turns).length;
  const gap = width >= 36 && length < 6 ? '  ' : '';
  const room = width - 2 - number - 2 * length - 1.5 * gap.length;
  const pegs = room >= 5 + length;
  const score = pegs ? 5 + length : 4;
  return {number, gap, score, pegs, possible: settings.possible && room - score >= 9 ? 9 : 0};
}

/** The rows of one board. If they do not all fit, it shows the latest, or those up to the chosen one. */
export function History({state, board, width, height, columns = 1}: HistoryProps): ReactNode {
  const {game} = state.match;
  const latest = mainBoard(game).clues.length + (due(game) ? 1 : 0);
  const room = Math.min(height * columns, game.rules.turns);
  const first = firstShown(game.rules.turns, room, state.selectedRow ?? latest);
  const perColumn = Math.ceil(room / columns);
  const rows = range(first, first + room - 1);
  return range(0, columns - 1).map((column) => (
    <Box key={column} flexDirection="column" width={width} flexShrink={0}>
      {rows.slice(column * perColumn, (column + 1) * perColumn).map((row) => (
        <Row key={row} state={state} board={board} row={row} columns={columnsFor(state, width)} />
      ))}
    </Box>
  ));
}

export function HistoryHeading({state, board, width}: Omit<HistoryProps, 'height'>): ReactNode {
  const {t, compact} = useTheme();
  const {number, gap, score, possible} = columnsFor(state, width);
  const {rules, boards} = state.match.game;
  const isDuel = boards.length > 1;
  const title = isDuel ? t.players[board.guesser] : t.columns.guess;
  const rest =
    (rules.length > 2 ? padEnd(t.columns.score, score) : '') +
    (possible ? padStart(t.columns.possible, possible) : '');
  return (
    <Line>
      {' '.repeat(2 + number + gap.length / 2)}
      <Text bold={isDuel} dimColor={!isDuel}>
        {padEnd(title, 2 * rules.length + gap.length)}
      </Text>
      <Text dimColor>{compact ? '' : rest}</Text>
    </Line>
  );
}

type RowProps = Readonly<{state: State; board: Board; row: number; columns: Columns}>;

function Row({state, board, row, columns}: RowProps): ReactNode {
  const {colors, glyphs} = useTheme();
  const {game} = state.match;
  const isFirstBoard = board === mainBoard(game);
  const isNext = due(game)?.board === board && due(game)?.move !== 'hide' && row === board.clues.length + 1;
  const isPointedAt = state.selectedRow ? isFirstBoard && row === state.selectedRow : isNext;
  const isCited = isFirstBoard && state.cited.includes(row);
  const isPlayed = row <= board.clues.length;

  const typed = board.guesser === 'human' ? state.input : '';
  const entry = board.waiting ?? typed.padEnd(game.rules.length, '_').slice(0, game.rules.length);
  return (
    <Line>
      <Text color={colors.accent} bold>
        {isPointedAt ? glyphs.pointer : isCited ? glyphs.cited : ' '}
      </Text>
      <Text color={isCited ? colors.accent : undefined} bold={isCited} dimColor={!isCited && !isPointedAt}>
        {padStart(`${row}`, columns.number)}
      </Text>
      {' '.repeat(1 + columns.gap.length / 2)}
      {isPlayed && <Played state={state} board={board} row={row} columns={columns} />}
      {isNext && <Text color={colors.accent}>{[...entry].join(' ')}</Text>}
      {!isPlayed && !isNext && <Text dimColor>{`${glyphs.dot} `.repeat(game.rules.length)}</Text>}
    </Line>
  );
}

function Played({state, board, row, columns}: RowProps): ReactNode {
  const {rules} = state.match.game;
  const {guess, score} = board.clues[row - 1];
  const isCounted = columns.possible > 0 && score !== winningScore(rules);
  const {a, b} = pegsOf(score);
  return (
    <>
      <Digits code={guess} notes={board.guesser === 'human' ? state.match.notes : {}} />
      {columns.gap}
      <ScoreText score={score} pegs={columns.pegs} />
      {isCounted && (
        <Possible
          rules={rules}
          clues={board.clues.slice(0, row)}
          width={rules.length - a - b + columns.possible}
        />
      )}
    </>
  );
}

/** In the largest games, counting takes longer than a key may wait; so it is redone only when a clue changes. */
const Possible = memo(function Possible(props: {rules: Rules; clues: Clue[]; width: number}): ReactNode {
  return padStart(formatCount(countFits(props.rules, props.clues)), props.width);
}, isDeepStrictEqual);

/** Each digit with the mark that the notes give it, in the cell after it. */
function Digits({code, notes}: {code: string; notes: Notes}): ReactNode {
  const {colors, glyphs} = useTheme();
  return [...code].map((digit, index) => {
    const belief = beliefAbout(notes, digit, index + 1);
    const color = belief && {out: undefined, in: colors.b, pinned: colors.a}[belief];
    return (
      <Text key={index} color={color} dimColor={belief === 'out'} bold={belief !== 'out'}>
        {digit + (belief ? glyphs.belief[belief] : ' ')}
      </Text>
    );
  });
}

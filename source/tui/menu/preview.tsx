import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {range} from '../../engine/arrays.js';
import type {Clue} from '../../engine/clues.js';
import type {Code} from '../../engine/code.js';
import {due, type Game, revealedSecret, rivalBoard} from '../../engine/game.js';
import type {Seat} from '../../engine/modes.js';
import {presets} from '../../engine/rules.js';
import {marksOf, type Score, score} from '../../engine/score.js';
import type {Setup} from '../../match/match.js';
import {scoredRows} from '../../state/events.js';
import type {MenuEntry} from '../../state/menu.js';
import {wrapText} from '../../text/columns.js';
import {dotted, type Paragraph} from '../../text/format.js';
import {scoreInWords} from '../../text/puzzle.js';
import {Line, Lines} from '../components/line.js';
import {Message} from '../components/message.js';
import {useRegion} from '../components/region.js';
import {ScoreText} from '../components/score.js';
import {type TileData, Tiles} from '../components/tile.js';
import {useTheme} from '../hooks/use-theme.js';
import {largeTiles} from '../layout/board.js';
import {heightOf} from '../layout/paginate.js';

/** A few rows of a made-up game. Those of a race are each against their own secret. */
type SampleRow = readonly [guess: Code, secret: Code, by?: Seat];

const solo = ['1234', '4156', '4071'].map((guess): SampleRow => [guess, '4071']);
const race = (one: Seat, other: Seat): SampleRow[] => [
  ['1234', '4071', one],
  ['5678', '9628', other],
  ['4156', '4071', one],
];

const samples: Partial<Record<MenuEntry, SampleRow[]>> = {
  puzzle: ['682', '614', '206'].map((guess) => [guess, '042']),
  duel: race('human', 'computer'),
  versus: race('player1', 'player2'),
  reverse: ['0123', '1456'].map((guess) => [guess, '9628', 'computer']),
  evil: ['0123', '4056', '2478'].map((guess) => [guess, '8962']),
  assist: solo.slice(0, 2),
  stats: [],
  options: [],
};

type ShownRow = Readonly<{tiles: TileData[]; score: Score; by?: Seat}>;

function madeUpRows(rows: SampleRow[]): ShownRow[] {
  const isWon = rows.some(([guess, secret]) => guess === secret);
  return rows.map(([guess, secret, by]) => ({
    tiles: marksOf(secret, guess).map((mark, offset) => ({
      digit: guess[offset],
      kind: isWon ? mark : 'played',
    })),
    score: score(secret, guess),
    by,
  }));
}

function playedRows(game: Game): ShownRow[] {
  const rows: (Clue & {by?: Seat})[] = [...game.given, ...scoredRows(game)];
  const secret = due(game) ? undefined : revealedSecret(game);
  return rows.map(({guess, score, by}) => ({
    tiles: [...guess].map((digit, offset) => ({
      digit,
      kind: secret ? marksOf(secret, guess)[offset] : 'played',
    })),
    score,
    by: rivalBoard(game) && by,
  }));
}

type PreviewProps = Readonly<{
  entry?: MenuEntry;
  setup: Setup;
  game?: Game;
  about: Paragraph[];
}>;

/** What an entry is, over its rules. It shows the latest rows of the `game` that it would open, or else a sample. */
export function Preview({entry, setup, game, about}: PreviewProps): ReactNode {
  const {t, allowsLarge} = useTheme();
  const {width, height} = useRegion();
  const rows = game ? playedRows(game) : madeUpRows(entry ? (samples[entry] ?? solo) : []);
  const aboutHeight = Math.min(6, heightOf(about, width)) || 1;
  const {rules, strict} = game ?? (entry === 'daily' ? {...setup, rules: presets.classic} : setup);
  const hasRules = game || (entry !== 'stats' && entry !== 'enterCode');
  const tags = [...t.rules(rules), entry !== 'puzzle' && t.turns(rules.turns), strict && t.tags.strict];
  const rulesLines = hasRules ? wrapText(dotted(tags, t), width) : [];
  const room = height - aboutHeight - rulesLines.length;
  const isLarge = allowsLarge && room > 4 * rows.length && width >= 60;
  const size = isLarge ? largeTiles : {width: 3, height: 1, gap: 0, rowGap: 0};
  const captionOf = ({score, by}: Omit<ShownRow, 'tiles'>): string =>
    by ? t.players[by] : scoreInWords(score, t);
  const hasCaptions = rows.every(
    (row) => row.tiles.length * (size.width + size.gap) + 8 + stringWidth(captionOf(row)) <= width,
  );
  const isAiry = 2 * rows.length <= room;
  return (
    <>
      <Message paragraphs={about} size={{width, height: aboutHeight}} />
      <Box flexDirection="column" height={room} flexShrink={0}>
        {game && rows.length === 0 && room > 1 && <Lines lines={['', t.noGuesses]} />}
        {rows.slice(Math.max(0, rows.length - room)).map(({tiles, score, by}, row) => {
          return range(isAiry || (row === 0 && rows.length < room) ? -1 : 0, size.height - 1).map((line) => (
            <Line key={`${row} ${line}`}>
              {line < 0 ? ' ' : <Tiles tiles={tiles} size={size} line={line} />}
              {line === size.height >> 1 && (
                <>
                  {'  '}
                  <ScoreText score={score} />
                  <Text dimColor>{hasCaptions && `  ${captionOf({score, by})}`}</Text>
                </>
              )}
            </Line>
          ));
        })}
      </Box>
      {hasRules && <Lines lines={rulesLines} dimColor />}
    </>
  );
}

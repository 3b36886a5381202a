import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import {range} from '../../engine/arrays.js';
import type {Code} from '../../engine/code.js';
import type {Seat} from '../../engine/modes.js';
import {presets} from '../../engine/rules.js';
import {marksOf, score} from '../../engine/score.js';
import type {Setup} from '../../match/match.js';
import type {MenuEntry} from '../../state/menu.js';
import {wrapText} from '../../text/columns.js';
import type {Paragraph} from '../../text/format.js';
import {dotted} from '../../text/glyphs.js';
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

const solo: SampleRow[] = [
  ['1234', '4071'],
  ['4156', '4071'],
  ['4071', '4071'],
];
const race = (one: Seat, other: Seat): SampleRow[] => [
  ['1234', '4071', one],
  ['5678', '9628', other],
  ['4156', '4071', one],
];

const samples: Partial<Record<MenuEntry, SampleRow[]>> = {
  solo,
  daily: solo,
  enterCode: solo,
  newChallenge: solo,
  puzzle: [
    ['682', '042'],
    ['614', '042'],
    ['206', '042'],
  ],
  duel: race('human', 'computer'),
  versus: race('player1', 'player2'),
  reverse: [
    ['0123', '9628', 'computer'],
    ['1456', '9628', 'computer'],
  ],
  evil: [
    ['0123', '8962'],
    ['4056', '8962'],
    ['2478', '8962'],
  ],
  assist: solo.slice(0, 2),
};

type SampleProps = Readonly<{entry?: MenuEntry; setup: Setup; about: Paragraph[]; allowsLarge: boolean}>;

/** What an entry is, in words and in a few rows, over the rules that it would be played by. */
export function Sample({entry, setup, about, allowsLarge}: SampleProps): ReactNode {
  const {t, glyphs} = useTheme();
  const {width, height} = useRegion();
  const rows = (entry && samples[entry]) ?? [];
  const aboutHeight = Math.min(4, heightOf(about, width)) || 1;
  const rules = entry === 'daily' ? presets.classic : setup.rules;
  const hasRules = entry !== 'stats' && entry !== 'enterCode';
  const rulesLines = hasRules
    ? wrapText(
        dotted(
          [...t.rules(rules), entry !== 'puzzle' && t.turns(rules.turns), setup.strict && t.tags.strict],
          glyphs,
        ),
        width,
      )
    : [];
  const room = height - aboutHeight - rulesLines.length;
  const isLarge = allowsLarge && room > 4 * rows.length && width >= 60;
  const size = isLarge ? largeTiles : {width: 3, height: 1, gap: 0, rowGap: 0};
  const isWon = rows.some(([guess, secret]) => guess === secret);

  return (
    <>
      <Message paragraphs={about} size={{width, height: aboutHeight}} />
      <Box flexDirection="column" height={room} flexShrink={0}>
        {rows.slice(0, room >> 1).map(([guess, secret, by]) => {
          const tiles = marksOf(secret, guess).map(
            (mark, place): TileData => ({digit: guess[place], kind: isWon ? mark : 'played'}),
          );
          const result = score(secret, guess);
          const caption = by ? t.players[by] : scoreInWords(result, t);
          const fits = guess.length * (size.width + size.gap) + 8 + stringWidth(caption) <= width;
          return range(-1, size.height - 1).map((line) => (
            <Line key={guess + line}>
              {line < 0 ? ' ' : <Tiles tiles={tiles} size={size} line={line} />}
              {line === size.height >> 1 && (
                <>
                  {'  '}
                  <ScoreText score={result} />
                  <Text dimColor>{fits && `  ${caption}`}</Text>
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

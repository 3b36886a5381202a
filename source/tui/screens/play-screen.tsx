import {Box, Text} from 'ink';
import {type ReactNode, useMemo} from 'react';
import {countFits} from '../../engine/clues.js';
import {due, type Game, humanGuesses, mainBoard} from '../../engine/game.js';
import {findScreen, inputIsOpen, phaseOf} from '../../state/selectors.js';
import type {State} from '../../state/state.js';
import {wrapText} from '../../text/columns.js';
import {tagsOf} from '../../text/describe.js';
import {dotted} from '../../text/glyphs.js';
import {colorOfEnding, Ending} from '../components/ending.js';
import {exampleRows} from '../components/example.js';
import {History, HistoryHeading} from '../components/history.js';
import {boxTitle, InputLine, type InputProps} from '../components/input-box.js';
import {Message} from '../components/message.js';
import {NotesGrid} from '../components/notes-grid.js';
import {Panel} from '../components/panel.js';
import {Divider, Frame, Legend, Line, Lines} from '../components/parts.js';
import {useTheme} from '../hooks/use-theme.js';

/** The persistent panel: the turn, the rules, the history, the box and the message. */
export function PlayScreen(props: InputProps): ReactNode {
  const {t, colors, glyphs, compact} = useTheme();
  const {match} = props.state;
  const tags = tagsOf(match, t);
  const title = compact ? t.turnOf(turnOf(match.game), match.game.rules.turns) : t.title;
  return (
    <Panel title={dotted(['1A2B', title], glyphs)} tags={tags} color={colorOfEnding(match.game, colors)}>
      {compact ? <CompactPlay {...props} /> : <WidePlay {...props} />}
    </Panel>
  );
}

function turnOf(game: Game): number {
  const first = mainBoard(game);
  return Math.max(1, first.clues.length + (due(game)?.board === first ? 1 : 0));
}

function WidePlay({state, dispatch, box}: InputProps): ReactNode {
  const {t, colors, glyphs, bodyWidth, bodyHeight} = useTheme();
  const {game} = state.match;
  const {turns} = game.rules;
  const used = mainBoard(game).clues.length;
  const board = {state, width: bodyWidth / 2, height: Math.min(bodyHeight - 11, Math.max(8, turns))};
  const hasSpareRow = board.height < bodyHeight - 11;
  const isOver = phaseOf(state) === 'over';
  return (
    <>
      <Box marginY={1} justifyContent="space-between">
        <Line>
          <Text bold>{t.turnOf(turnOf(game), turns)}</Text>
          {turns <= 16 && <Text color={colors.accent}>{`   ${glyphs.used.repeat(used)}`}</Text>}
          {turns <= 16 && <Text dimColor>{glyphs.unused.repeat(turns - used)}</Text>}
        </Line>
        <Line dimColor>{dotted(t.rules(game.rules), glyphs)}</Line>
      </Box>
      <Box height={board.height + 2} flexShrink={0}>
        <Box flexDirection="column" flexShrink={0}>
          <HistoryHeading {...board} board={mainBoard(game)} />
          <History {...board} board={mainBoard(game)} />
        </Box>
        <SidePane {...board} />
      </Box>
      {isOver ? (
        <Ending game={game} />
      ) : (
        <Box flexShrink={0} gap={6}>
          <Frame
            width={board.width - 3}
            height={3}
            padding={1}
            left={boxTitle(state, t)}
            color={inputIsOpen(state) ? colors.accent : undefined}
          >
            <InputLine state={state} dispatch={dispatch} box={box} />
          </Frame>
          <Box flexDirection="column" marginTop={1}>
            <Legend />
          </Box>
        </Box>
      )}
      {hasSpareRow && !isOver && <Line />}
      <Message state={state} height={isOver ? 2 : 3} />
    </>
  );
}

/** The second board, if there is one, until the notes are called up. Whoever scores gets an example instead. */
function SidePane(props: {state: State; width: number; height: number}): ReactNode {
  const view = useTheme();
  const {game, notes} = props.state.match;
  const cursor = findScreen(props.state, 'notes');
  const second = cursor ? undefined : game.boards.at(1);
  return (
    <Box flexDirection="column" marginLeft={second ? 0 : 3}>
      {second && <HistoryHeading {...props} board={second} />}
      {second && <History {...props} board={second} />}
      {!second && humanGuesses(game) && <NotesGrid rules={game.rules} notes={notes} cursor={cursor} />}
      {!humanGuesses(game) && (
        <>
          <Line dimColor>{view.t.help.howToScore}</Line>
          <Line />
          {exampleRows(view)}
          <Line />
          <Lines lines={wrapText(view.t.help.example, props.width - 3)} dimColor />
        </>
      )}
    </Box>
  );
}

function CompactPlay({state, dispatch, box}: InputProps): ReactNode {
  const {t, glyphs, width, bodyHeight} = useTheme();
  const {game, notes} = state.match;
  const cursor = findScreen(state, 'notes');
  if (cursor) {
    return (
      <>
        <NotesGrid rules={game.rules} notes={notes} cursor={cursor} />
        {game.rules.length < 6 && <Line />}
        <Message state={state} height={3} />
      </>
    );
  }
  const height = bodyHeight - 5;
  const isOver = phaseOf(state) === 'over';
  const columns = game.rules.turns > height ? 2 : 1;
  return (
    <>
      <Box height={height} marginX={-1} flexShrink={0}>
        {game.boards.length === 1 ? (
          <History
            state={state}
            board={mainBoard(game)}
            width={Math.floor(width / columns)}
            height={height}
            columns={columns}
          />
        ) : (
          game.boards.map((board) => (
            <Box key={board.guesser} flexDirection="column">
              <HistoryHeading state={state} board={board} width={width >> 1} />
              <History state={state} board={board} width={width >> 1} height={height - 1} />
            </Box>
          ))
        )}
      </Box>
      <Box marginX={-1} flexShrink={0}>
        <Divider width={width} right={dotted(t.rules(game.rules), glyphs)} />
      </Box>
      {isOver ? (
        <Box height={3} flexDirection="column">
          <Ending game={game} />
        </Box>
      ) : (
        <Box justifyContent="space-between" flexShrink={0}>
          <InputLine state={state} dispatch={dispatch} box={box} />
          {state.input.length < 12 && <BoxAside state={state} />}
        </Box>
      )}
      <Message state={state} height={isOver ? 1 : 3} />
    </>
  );
}

/** With no room for the box's title and a Possible column, the one that matters now. */
function BoxAside({state}: {state: State}): ReactNode {
  const {t} = useTheme();
  const {rules, boards} = state.match.game;
  const {clues} = boards[0];
  const isCounted = state.settings.possible && clues.length > 0 && phaseOf(state) === 'guessing';
  const possible = useMemo(() => (isCounted ? countFits(rules, clues) : 0), [isCounted, rules, clues]);
  return <Line dimColor>{isCounted ? t.possible(possible) : boxTitle(state, t)}</Line>;
}

import {Box} from 'ink';
import type {ReactNode} from 'react';
import {activeBoard} from '../../engine/game.js';
import {isBetweenPeople} from '../../engine/modes.js';
import {shownNotes} from '../../match/match.js';
import {findScreen, keyHint, showsPossible} from '../../state/context.js';
import {stepInHint} from '../../state/hint-in-hand.js';
import {possibleNow} from '../../state/possible.js';
import type {State} from '../../state/state.js';
import type {Working} from '../../state/stepping.js';
import {talliedDraft} from '../../state/tally.js';
import {dotted} from '../../text/glyphs.js';
import {Example} from '../components/example.js';
import {Entries, Message, pageOf} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Region} from '../components/region.js';
import {Legend} from '../components/score.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {HintSteps} from './hint-steps.js';
import {shortHint} from './news.js';
import {NotesGrid} from './notes-grid.js';
import {knownPane, newsOfHint} from './what-you-know.js';

/** The notes, and what is known. Where either has nothing to show, its place teaches a newcomer the scoring. */
export function AidPanes({state, working}: {state: State; working?: Working}): ReactNode {
  const {t, colors, glyphs} = useTheme();
  const {run, dispatch} = useControls();
  const {game} = state.match;
  const board = activeBoard(game);
  const cursor = findScreen(state, 'notes');
  const counter = stepInHint(state);
  const short = shortHint(state);
  const known = knownPane(state, t);
  const takesNotes = board.guesser !== 'computer';
  // With the check on, the rows have no room for the count.
  const isCounted = !showsPossible(state) || board.clues.length === 0 || !talliedDraft(state);
  const example = (height: number): ReactNode =>
    height > 3 && (
      <Box flexDirection="column" marginTop={1}>
        <Example height={height - 1} />
      </Box>
    );

  return (
    <>
      <Pane
        name="notes"
        title={
          takesNotes
            ? dotted([t.notes.title, isBetweenPeople(board) && t.players[board.guesser]], glyphs)
            : t.help.howToScore
        }
        asides={keyHint(state, 'notes')}
        color={cursor && colors.accent}
        onAsideClick={() => run('notes')}
      />
      <Region name="notes">
        {takesNotes ? (
          <NotesGrid
            rules={game.rules}
            notes={working?.notes ?? shownNotes(state.match, board)}
            cursor={cursor}
            pencil={working?.pencil}
            clashing={working?.clashing}
            onClick={dispatch}
          />
        ) : state.visit.isNewcomer ? (
          <Example />
        ) : (
          <Legend />
        )}
      </Region>
      <Pane
        name="known"
        title={counter || short ? t.board.hint : known.title}
        asides={
          counter
            ? [t.reasoning.stepOf(...counter)]
            : isCounted
              ? []
              : [t.possible(possibleNow(game.rules, board.clues))]
        }
      />
      <Region name="known">
        {counter && <HintSteps state={state} isCounted />}
        {short && <Message paragraphs={newsOfHint(short, state, t)} page={pageOf(state)} />}
        {!counter && !short && (
          <Entries
            entries={known.entries}
            page={pageOf(state)}
            below={state.visit.isNewcomer && takesNotes && board.clues.length === 0 ? example : undefined}
          />
        )}
      </Region>
    </>
  );
}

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
import {dotted} from '../../text/format.js';
import {Example} from '../components/example.js';
import {pageOf} from '../components/message.js';
import {Pane} from '../components/pane.js';
import {Steps} from '../components/steps.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import {HintSteps} from './hint-steps.js';
import {shortHint} from './news.js';
import {NotesGrid} from './notes-grid.js';
import {knownPane, newsOfHint} from './what-you-know.js';

/** The notes, and what is known. An example of scoring stands in for the notes in reverse, and is a newcomer's first sight. */
export function AidPanes({state, working}: {state: State; working?: Working}): ReactNode {
  const {t, colors} = useTheme();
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
  const entries = short ? [newsOfHint(short, state, t)] : known.entries;
  const isFirstScreen =
    state.visit.isNewcomer && takesNotes && board.clues.length === 0 && entries.length === 1;

  return (
    <>
      <Pane
        name="notes"
        title={
          takesNotes
            ? dotted([t.notes.title, isBetweenPeople(board) && t.players[board.guesser]], t)
            : t.help.howToScore
        }
        asides={keyHint(state, 'notes')}
        color={cursor && colors.accent}
        onAsideClick={() => run('notes')}
      >
        {takesNotes ? (
          <NotesGrid
            rules={game.rules}
            notes={working?.notes ?? shownNotes(state.match, board)}
            cursor={cursor}
            pencil={working?.pencil}
            clashing={working?.clashing}
            onClick={dispatch}
          />
        ) : (
          <Example />
        )}
      </Pane>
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
      >
        {counter ? (
          <HintSteps state={state} isCounted />
        ) : isFirstScreen && !short ? (
          <Example intro={entries[0]} />
        ) : (
          <Steps said={entries.map((paragraphs) => ({paragraphs}))} page={pageOf(state)} />
        )}
      </Pane>
    </>
  );
}

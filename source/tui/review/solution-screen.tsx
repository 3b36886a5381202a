import type {ReactNode} from 'react';
import {lookedBackOn} from '../../state/context.js';
import {shownReview} from '../../state/shown-review.js';
import type {State} from '../../state/state.js';
import {workingAt} from '../../state/stepping.js';
import {scoreInWords} from '../../text/puzzle.js';
import {tagsOf} from '../../text/tags.js';
import {Line} from '../components/line.js';
import {pageOf} from '../components/message.js';
import {Pane, shortenings} from '../components/pane.js';
import {Region} from '../components/region.js';
import {Steps, saidOfDeduction} from '../components/steps.js';
import type {TileData} from '../components/tile.js';
import {useTheme} from '../hooks/use-theme.js';
import {useSolverWait} from '../hooks/use-wait.js';
import {notedKind} from '../play/board-data.js';
import type {RowData} from '../play/board-row.js';
import {NotesGrid} from '../play/notes-grid.js';
import {FinishedBoard} from './review-boards.js';

/** The steps that find the one number left, worked on its rows and on fresh notes. */
export function SolutionScreen({state, step}: {state: State; step: number}): ReactNode {
  const theme = useTheme();
  const {t} = theme;
  const wait = useSolverWait(state);
  const {match} = lookedBackOn(state);
  const {rules, given: clues} = match.game;
  const walkthrough = shownReview(state)?.walkthrough;
  const working = walkthrough && workingAt(walkthrough.deductions, step, {}, rules);
  const notes = working?.notes ?? {};

  const rows = clues.map(({guess, score}, index): RowData => {
    const isCited = working?.citedRows.includes(index + 1) === true;
    const tiles = [...guess].map(
      (digit, offset): TileData => ({
        digit,
        kind: notedKind(notes, digit, offset + 1, isCited && working?.namedDigits.includes(digit)),
        isFaint: !isCited,
      }),
    );
    return {
      number: index + 1,
      marker: isCited ? 'cited' : undefined,
      tiles,
      score,
      words: scoreInWords(score, t),
    };
  });
  const isDone = walkthrough && (!working || working.counter[0] === working.counter[1]);
  const answer = isDone ? t.solve.answer(walkthrough.number) : '';

  return (
    <>
      <Pane name="main" title={t.puzzle.solution} asides={shortenings(tagsOf(match, t), t)} />
      <Region name="board">
        <FinishedBoard state={state} rows={rows} beside="words" focus={working?.citedRows.at(-1)} />
      </Region>
      <Pane name="notes" title={t.notes.title}>
        <NotesGrid rules={rules} notes={notes} pencil={working?.pencil} clashing={working?.clashing} />
      </Pane>
      <Pane name="known" title={answer || (working ? t.reasoning.stepOf(...working.counter) : '')}>
        {working ? (
          <Steps said={saidOfDeduction(working, {rules, clues}, theme)} page={pageOf(state)} />
        ) : (
          <Line>{wait}</Line>
        )}
      </Pane>
    </>
  );
}

import {Text} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import {range} from '../../engine/arrays.js';
import {digitsOf, type Rules} from '../../engine/rules.js';
import {type Notes, noteKey} from '../../match/notes.js';
import {padEnd} from '../../text/columns.js';
import {Clickable} from '../components/clickable.js';
import {Line} from '../components/line.js';
import {useLayout, useRegion} from '../components/region.js';
import {useControls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Point} from '../layout/rect.js';

type NotesGridProps = Readonly<{rules: Rules; notes: Notes; cursor?: {place: number; digit: number}}>;

/** Digits across, places down. A free cell shows faintly what follows for it from the other marks. */
export const NotesGrid = memo(function NotesGrid({rules, notes, cursor}: NotesGridProps): ReactNode {
  const {t, colors, strong, glyphs} = useTheme();
  const {dispatch} = useControls();
  const {width} = useRegion();
  const digits = digitsOf(rules);
  const pitch = Math.min(4, Math.floor((width - 5) / digits.length));
  const labelWidth = Math.min(7, width - pitch * (digits.length - 1) - 1);

  function heading(digit: number): ReactNode {
    const mark = notes[digit];
    if (mark === 'no')
      return (
        <Text dimColor strikethrough>
          {digit}
        </Text>
      );
    return (
      <Text {...strong(mark && colors.b)} underline={mark === 'yes'}>
        {digit}
      </Text>
    );
  }

  function cell(digit: number, place: number): ReactNode {
    const [here, overall] = [notes[noteKey(digit, place)], notes[digit]];
    const isCursor = cursor?.digit === digit && cursor.place === place;
    const isPinned = (each: number, at: number): boolean => notes[noteKey(each, at)] === 'yes';
    const isTaken =
      digits.some((other) => isPinned(other, place)) ||
      (!rules.repeats && range(1, rules.length).some((at) => isPinned(digit, at)));
    const isOpen = overall === 'yes' && !isTaken;
    const implied = overall === 'no' || isTaken ? glyphs.cross : isOpen ? glyphs.b : glyphs.dot;
    const color = here ? {yes: colors.a, no: colors.bad}[here] : isOpen ? colors.b : undefined;
    return (
      <Text color={color} dimColor={!here && !isOpen && !isCursor} inverse={isCursor}>
        {here ? {yes: glyphs.a, no: glyphs.cross}[here] : implied}
      </Text>
    );
  }

  function click({x, y}: Point): void {
    const digit = digits[Math.floor((x - labelWidth + ((pitch - 1) >> 1)) / pitch)];
    if (digit !== undefined) dispatch({type: 'select-note', digit, place: y || undefined});
  }

  const title = useLayout().panes.upper || labelWidth < 6 ? '' : t.notes.title;
  return (
    <Clickable onClick={click}>
      {range(0, rules.length).map((place) => (
        <Line key={place}>
          <Text
            color={cursor && place === 0 ? colors.accent : undefined}
            dimColor={!cursor || ![0, cursor.place].includes(place)}
          >
            {padEnd(t.notes.places[place - 1] ?? title, labelWidth)}
          </Text>
          {digits.map((digit) => (
            <Fragment key={digit}>
              {place === 0 ? heading(digit) : cell(digit, place)}
              {digit !== digits.at(-1) && ' '.repeat(pitch - 1)}
            </Fragment>
          ))}
        </Line>
      ))}
    </Clickable>
  );
});

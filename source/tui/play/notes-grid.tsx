import {Text} from 'ink';
import {Fragment, memo, type ReactNode} from 'react';
import {isSameData, range} from '../../engine/arrays.js';
import {digitsOf, type Rules} from '../../engine/rules.js';
import {type Mark, type Notes, noteKey} from '../../match/notes.js';
import type {Working} from '../../state/stepping.js';
import {padEnd} from '../../text/columns.js';
import {Clickable} from '../components/clickable.js';
import {Line} from '../components/line.js';
import {useLayout, useRegion} from '../components/region.js';
import type {Controls} from '../hooks/use-controls.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Point} from '../layout/rect.js';

type NotesGridProps = Partial<Pick<Working, 'pencil' | 'clashing'>> &
  Readonly<{
    rules: Rules;
    notes: Notes;
    cursor?: {place: number; digit: number};
    onClick?: Controls['dispatch'];
  }>;

/** Digits across, places down. A free cell shows faintly what follows for it, and what is only supposed is in brackets. */
export const NotesGrid = memo(function NotesGrid({
  rules,
  notes,
  cursor,
  pencil = {},
  clashing = [],
  onClick,
}: NotesGridProps): ReactNode {
  const {t, colors, strong, glyphs} = useTheme();
  const {width, height} = useRegion();
  const digits = digitsOf(rules);
  const pitch = Math.min(4, Math.floor((width - 5) / digits.length));
  const labelWidth = Math.min(7, width - pitch * (digits.length - 1) - 2);

  /** Place 0 is the row of the digits. A digit that is supposed to be out is crossed wherever it could still be. */
  function supposed(digit: number | undefined, place: number): Mark | undefined {
    const key = noteKey(digit ?? '', place || undefined);
    if (digit === undefined || notes[key] || (place > 0 && isBarred(digit, place))) return undefined;
    return pencil[key] ?? (pencil[digit] === 'no' ? 'no' : undefined);
  }

  function isBarred(digit: number, place: number): boolean {
    const isPinned = (each: number, at: number): boolean => notes[noteKey(each, at)] === 'yes';
    return (
      notes[digit] === 'no' ||
      digits.some((other) => isPinned(other, place)) ||
      (!rules.repeats && range(1, rules.length).some((at) => isPinned(digit, at)))
    );
  }

  function cell(digit: number, place: number): ReactNode {
    const key = noteKey(digit, place || undefined);
    const mark = notes[key] ?? supposed(digit, place);
    const tint = clashing.includes(key) ? colors.bad : supposed(digit, place) && colors.accent;
    if (place === 0)
      return (
        <Text
          {...(mark === 'no' && !tint ? {dimColor: true} : strong(tint))}
          strikethrough={mark === 'no'}
          underline={mark === 'yes'}
        >
          {digit}
        </Text>
      );
    const isCursor = cursor?.digit === digit && cursor.place === place;
    const isFaint = !mark && !isCursor && (isBarred(digit, place) || notes[digit] !== 'yes');
    return (
      <Text
        color={tint ?? (mark === 'yes' ? colors.a : undefined)}
        dimColor={isFaint}
        inverse={isCursor || (clashing.includes(key) && !colors.bad)}
      >
        {mark === 'yes'
          ? glyphs.a
          : mark || isBarred(digit, place)
            ? glyphs.cross
            : notes[digit] === 'yes'
              ? glyphs.in
              : glyphs.dot}
      </Text>
    );
  }

  /** What stands before a cell. Neighbours with one cell between them share a bracket. */
  function gap(index: number, place: number): ReactNode {
    const [close, open] = [supposed(digits[index - 1], place) && ')', supposed(digits[index], place) && '('];
    const room = index === 0 || index === digits.length ? 1 : pitch - 1;
    if (!close && !open) return index < digits.length && ' '.repeat(room);
    const text =
      close && open && room === 1 ? '|' : (close ?? '').padEnd(room - (open ? 1 : 0)) + (open ?? '');
    return <Text color={colors.accent}>{text}</Text>;
  }

  function click({x, y}: Point): void {
    const digit = digits[Math.floor((x - labelWidth + ((pitch - 1) >> 1)) / pitch)];
    if (digit !== undefined && y <= rules.length)
      onClick?.({type: 'select-note', digit, place: y || undefined});
  }

  const title = useLayout().panes.notes || labelWidth < 6 ? '' : t.notes.title;
  const isBlank = !cursor && Object.keys({...notes, ...pencil}).length === 0;
  const hasKey = Object.keys(pencil).length > 0 && height > rules.length + 1;
  return (
    <Clickable onClick={click}>
      {range(0, rules.length).map((place) => (
        <Line key={place}>
          <Text
            color={cursor && place === 0 ? colors.accent : undefined}
            dimColor={!cursor || ![0, cursor.place].includes(place)}
          >
            {padEnd(t.notes.places[place - 1] ?? title, labelWidth - 1)}
          </Text>
          {/* Most notes are empty, and one piece of text is much quicker to draw than many. */}
          {isBlank ? (
            <Text
              dimColor={place > 0}
              bold={place === 0}
            >{` ${digits.map((digit) => (place > 0 ? glyphs.dot : digit)).join(' '.repeat(pitch - 1))}`}</Text>
          ) : (
            digits.map((digit, index) => (
              <Fragment key={digit}>
                {gap(index, place)}
                {cell(digit, place)}
              </Fragment>
            ))
          )}
          {gap(digits.length, place)}
        </Line>
      ))}
      {hasKey && <Line dimColor>{`${padEnd('', labelWidth - 1)}( ) ${t.reasoning.pencil}`}</Line>}
    </Clickable>
  );
}, isSameData);

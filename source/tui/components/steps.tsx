import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Rows} from '../../engine/clues.js';
import type {Working} from '../../state/stepping.js';
import {wrapText} from '../../text/columns.js';
import {joined, type Paragraph} from '../../text/format.js';
import {stepTexts} from '../../text/reasoning.js';
import {type Theme, useTheme} from '../hooks/use-theme.js';
import {paginate} from '../layout/paginate.js';
import {moreMark, PagedText} from './message.js';
import {useRegion} from './region.js';

/** One step as it is read. A `rail` runs down beside it, and a `label` stands before its first line where there is room. */
export type SaidStep = Readonly<{paragraphs: Paragraph[]; rail?: string; label?: string}>;

/** The `counter` is for where no title counts the steps. */
type StepsProps = Readonly<{said: SaidStep[]; counter?: [number, number]; page?: number}>;

const leastWidthForLabels = 42;

/** The step that is being read, which is the last one, under as many of the earlier ones as fit. */
export function Steps({said, counter, page}: StepsProps): ReactNode {
  const theme = useTheme();
  const {t} = theme;
  const {width, height} = useRegion();
  const gutterOf = ({rail = '', label}: SaidStep): string =>
    label && width >= leastWidthForLabels ? `${label}  ` : rail;
  const beside = (step: SaidStep, lines: Paragraph[]): Paragraph[] =>
    lines.map((line, index) => ({
      ...line,
      label: line.label || (step.rail ?? (index === 0 ? gutterOf(step) : ' '.repeat(gutterOf(step).length))),
    }));

  const current = said.at(-1) ?? {paragraphs: []};
  const [first = {text: ''}, ...others] = current.paragraphs.filter(({text}) => text !== '');
  const counted = [{...first, text: counter ? `${counter.join('/')} ${first.text}` : first.text}, ...others];
  const size = {width: width - gutterOf(current).length, height};
  const pages = paginate(counted, size, t.space, stringWidth(moreMark(theme, page))).map((lines) =>
    beside(current, lines),
  );

  for (const [index, earlier] of [...said.entries()].slice(0, -1).reverse()) {
    const text = joined(
      t,
      earlier.paragraphs.filter(({tone}) => tone !== 'dim'),
    );
    const lines = wrapText(text, width - gutterOf(earlier).length).map((line) => ({
      text: line,
      tone: 'dim' as const,
    }));
    const air = height > 4 ? [{text: '', label: said[index + 1].rail ?? ''}] : [];
    if (pages.length > 1 || pages[0].length + lines.length + air.length > height) break;
    pages[0].unshift(...beside(earlier, lines), ...air);
  }
  return <PagedText pages={pages} page={page} />;
}

/** The steps of a deduction so far. What is only supposed hangs on a rail. */
export function saidOfDeduction({steps, said}: Working, rows: Rows, {t, glyphs}: Theme): SaidStep[] {
  return stepTexts(steps, rows, t)
    .slice(0, said.length)
    .map(({reason, conclusion, isSupposed, isClash}) => ({
      paragraphs: [{text: reason}, {text: conclusion, tone: isClash ? 'alarm' : 'accent'}],
      rail: isSupposed ? `${glyphs.frame.left} ` : undefined,
    }));
}

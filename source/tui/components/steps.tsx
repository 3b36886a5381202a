import type {ReactNode} from 'react';
import stringWidth from 'string-width';
import type {Working} from '../../state/stepping.js';
import {wrapText} from '../../text/columns.js';
import {type Paragraph, sentences} from '../../text/format.js';
import {stepTexts} from '../../text/reasoning.js';
import type {Rows} from '../../text/reasons.js';
import {useTheme} from '../hooks/use-theme.js';
import {paginate} from '../layout/paginate.js';
import {moreMark, PagedText} from './message.js';
import {useRegion} from './region.js';

type StepsProps = Readonly<{
  working: Working;
  rows: Rows;
  lead?: Paragraph[];
  page?: number;
  isCounted?: boolean;
}>;

/** The step that is being read, under as many of the earlier ones as fit. `isCounted` says that a title counts them. */
export function Steps({
  working: {steps, said, place},
  rows,
  lead = [],
  page,
  isCounted,
}: StepsProps): ReactNode {
  const theme = useTheme();
  const {t, glyphs} = theme;
  const {width, height} = useRegion();
  const texts = stepTexts(steps, rows, t).slice(0, said.length);
  const {reason, conclusion, isSupposed, isClash} = texts[texts.length - 1];
  const railOf = (hangs: boolean): string => (hangs ? `${glyphs.frame.left} ` : '');
  const rail = railOf(isSupposed);

  const count = isCounted ? '' : `${place.join('/')} `;
  const current: Paragraph[] = [
    ...lead,
    {text: reason && count + reason},
    {text: (reason ? '' : count) + conclusion, tone: isClash ? 'alarm' : 'accent'},
  ];
  const pages = paginate(
    current,
    {width: width - rail.length, height},
    t.space,
    stringWidth(moreMark(theme, page)),
  );
  const shown = pages.map((lines) => lines.map((line) => ({...line, rail})));

  for (const [index, earlier] of [...texts.entries()].slice(0, -1).reverse()) {
    const hanging = railOf(earlier.isSupposed);
    const lines = wrapText(sentences(t, earlier.reason, earlier.conclusion), width - hanging.length);
    const gap = height > 8 ? [{text: '', rail: railOf(texts[index + 1].isSupposed)}] : [];
    if (shown.length > 1 || shown[0].length + lines.length + gap.length > height) break;
    shown[0].unshift(...lines.map((text) => ({text, tone: 'dim' as const, rail: hanging})), ...gap);
  }
  return <PagedText pages={shown} page={page} />;
}

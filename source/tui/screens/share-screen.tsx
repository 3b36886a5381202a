import type {ReactNode} from 'react';
import {Pages, paragraph, type Section, withAir} from '../components/pages.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Size} from '../layout/rect.js';

type ShareProps = Readonly<{title: string; lines: string[]; page?: number}>;

/** Text that is there to be copied: a result, or a new challenge. */
export function ShareScreen({title, lines, page = 0}: ShareProps): ReactNode {
  const {t} = useTheme();
  function sections({width, height}: Size): Section[] {
    const text = lines.flatMap((line) => paragraph(line, width));
    return [{name: title, rows: withAir(height, text, paragraph(t.share.copied, width, {dimColor: true}))}];
  }
  return <Pages title={title} page={page} sections={sections} />;
}

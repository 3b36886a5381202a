import type {ReactNode} from 'react';
import {Pages, paragraph} from '../components/pages.js';
import {useTheme} from '../hooks/use-theme.js';

type ShareProps = Readonly<{title: string; lines: string[]; page?: number}>;

/** Text that is there to be copied: a result, or a new challenge. */
export function ShareScreen({title, lines, page = 0}: ShareProps): ReactNode {
  const {t} = useTheme();
  const sections = (width: number): ReactNode[][] => [
    lines.flatMap((line) => paragraph(line, width)),
    paragraph(t.share.copied, width, {dimColor: true}),
  ];
  return <Pages title={title} page={page} sections={sections} />;
}

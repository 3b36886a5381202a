import type {ReactNode} from 'react';
import {Pages, paragraph} from '../components/pages.js';
import {useTheme} from '../hooks/use-theme.js';
import type {Size} from '../layout/rect.js';

type ShareProps = Readonly<{title: string; lines: string[]; page?: number}>;

/** Text that is there to be copied: a result, or a new challenge. */
export function ShareScreen({title, lines, page = 0}: ShareProps): ReactNode {
  const {t} = useTheme();
  const sections = ({width}: Size): ReactNode[][] => [
    lines.flatMap((line) => paragraph(line, width)),
    paragraph(t.share.copied, width, {dimColor: true}),
  ];
  return <Pages title={title} page={page} sections={sections} />;
}

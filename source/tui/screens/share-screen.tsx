import type {ReactNode} from 'react';
import type {Match} from '../../match/match.js';
import {shareLines} from '../../text/share.js';
import {Pages, paragraph} from '../components/pages.js';
import {Line} from '../components/parts.js';
import {useTheme} from '../hooks/use-theme.js';

export function ShareScreen({match, page}: {match: Match; page: number}): ReactNode {
  const view = useTheme();
  const {t, glyphs, compact} = view;
  const rows = [
    ...paragraph(t.share.copied, view, {dimColor: true}),
    ...(compact ? [] : [<Line key="gap" />]),
    ...shareLines(match, t, glyphs).flatMap((line) => paragraph(line, view)),
  ];
  return <Pages title={t.share.title} page={page} sections={[rows]} />;
}

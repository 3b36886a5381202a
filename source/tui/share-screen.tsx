import type {ReactNode} from 'react';
import {shareLines} from '../messages/share.js';
import type {Match} from '../state/match.js';
import {Pages, paragraph} from './pages.js';
import {Line} from './parts.js';
import {useView} from './view.js';

export function ShareScreen({match, page}: {match: Match; page: number}): ReactNode {
  const view = useView();
  const {t, glyphs, compact} = view;
  const rows = [
    ...paragraph(t.share.copied, view, {dimColor: true}),
    ...(compact ? [] : [<Line key="gap" />]),
    ...shareLines(match, t, glyphs).flatMap((line) => paragraph(line, view)),
  ];
  return <Pages title={t.share.title} page={page} sections={[rows]} />;
}

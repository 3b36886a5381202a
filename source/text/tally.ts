// A draft's tally, in words.

import type {Stuck} from '../coach/tally.js';
import type {Rows} from '../engine/clues.js';
import {type Draft, gap, parseDraft, type Tally, tallyOf} from '../engine/draft.js';
import {type Game, mainBoard} from '../engine/game.js';
import type {Messages} from '../i18n/en/index.js';
import {nextPickIn} from '../state/tally.js';
import {tabulate} from './columns.js';
import {clueRows, type Paragraph, sentences} from './format.js';
import {describeProblem} from './problems.js';

/** `1A`, `2B` or `1A2B`. */
export function pegsNamed({a, b}: Pick<Tally, 'a' | 'b'>): string {
  return (a > 0 ? `${a}A` : '') + (b > 0 ? `${b}B` : '');
}

export function tallyText(tally: Tally, t: Messages): string {
  return tally.is === 'filled' ? t.tally.filled : t.tally[tally.is](pegsNamed(tally));
}

/** For line mode: each row with its tally. */
export function tallyLines(draft: Draft, {rules, clues}: Rows, t: Messages): string[] {
  return tabulate(
    clueRows(clues).map((row, index) => [row, tallyText(tallyOf(draft, clues[index], rules), t)]),
    'll',
  );
}

/** On the full screen, the board marks the picks that are not named, and a key asks for a hint. */
type OnScreen = Readonly<{mostPicks?: number; hintKey?: string}>;

/** What the method says to do next with what the player has typed. */
export function nextPickParagraphs(
  draft: Draft,
  game: Game,
  t: Messages,
  {mostPicks, hintKey}: OnScreen = {},
): Paragraph[] {
  const parsed = parseDraft(game.rules, draft);
  if (!parsed.ok) return [{text: describeProblem(parsed.problem, game.rules, t), tone: 'alarm'}];
  if (mainBoard(game).clues.length === 0) return [{text: t.tally.noRows}];
  const next = nextPickIn(game, draft);
  if (next.is === 'fits') return [{text: t.fits(draft), tone: 'accent'}];
  if (next.is !== 'offer')
    return [{text: stuckText(next, draft, t), tone: 'alarm'}, {text: t.tally.takeBack(hintKey)}];

  const {row} = next;
  const picks = next.picks.slice(0, mostPicks);
  const byPlace = [...new Set(picks.map(({offset}) => offset))].map((offset) => ({
    offset,
    digits: picks.flatMap((pick) => (pick.offset === offset ? pick.digit : [])),
  }));
  return [
    {text: row ? t.tally.rowNeeds(row.row, pegsNamed(row)) : t.tally.allFilled, tone: 'strong'},
    {text: t.tally.try(byPlace, row !== undefined)},
  ];
}

export function stuckText(stuck: Stuck, draft: Draft, t: Messages): string {
  const words = t.tally;
  switch (stuck.is) {
    case 'breaks':
      return sentences(
        t,
        !draft.includes(gap) && t.coach.breaks(draft, stuck.breach.row),
        words.breach(stuck.breach, draft),
      );
    case 'unfillable':
      return words.unfillable(stuck.row.row, pegsNamed(stuck.row), stuck.blockers);
    case 'clash':
      return words.clash(stuck.row.row, pegsNamed(stuck.row), stuck.others);
    case 'dead-end':
      return words.deadEnd(stuck.rows, draft);
  }
}

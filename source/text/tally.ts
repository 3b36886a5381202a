// A draft's tally, in words.

import type {Offer, Stuck} from '../coach/tally.js';
import type {Rows} from '../engine/clues.js';
import {type Draft, gap, gapsIn, parseDraft, type Tally, tallyOf} from '../engine/draft.js';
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

/** What the method says to do next with what the player has typed. */
export function nextPickParagraphs(draft: Draft, game: Game, t: Messages, hintKey?: string): Paragraph[] {
  const parsed = parseDraft(game.rules, draft);
  if (!parsed.ok) return [{text: describeProblem(parsed.problem, game.rules, t), tone: 'alarm'}];
  const next = nextPickIn(game, draft);
  if (next.is === 'fits') return [{text: t.fits(draft), tone: 'accent'}];
  if (next.is === 'offer') return [{text: offerText(next, draft, mainBoard(game).clues.length > 0, t)}];
  return [{text: stuckText(next, draft, t), tone: 'alarm'}, {text: t.tally.takeBack(hintKey)}];
}

function offerText({row, picks}: Offer, draft: Draft, hasRows: boolean, t: Messages): string {
  const words = t.tally;
  const digits = [...new Set(picks.map(({digit}) => digit))];
  if (!row) return sentences(t, hasRows ? words.allFilled : t.clues.none, words.add(picks[0].place, digits));
  const advise = (pick: string): string => words.offer(row.row, pegsNamed(row), row.a + row.b > 1, pick);
  if (row.a > 0) return advise(words.keep(picks));

  digits.sort((one, other) => row.guess.indexOf(one) - row.guess.indexOf(other));
  const placesOf = (digit: string): number[] =>
    picks.flatMap((pick) => (pick.digit === digit ? pick.place : []));
  const goesAnywhere = (digit: string): boolean =>
    gapsIn(draft).every((place) => row.guess[place] === digit || placesOf(digit).includes(place));
  if (picks.length > 6 && digits.every(goesAnywhere)) return advise(words.moveAnywhere(digits));
  const moves = [...new Map(digits.map((digit) => [`${placesOf(digit)}`, placesOf(digit)]))].map(
    ([key, places]) => ({
      digits: digits.filter((digit) => `${placesOf(digit)}` === key),
      places,
    }),
  );
  return advise(words.move(moves));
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
    case 'no-digit':
      return words.noDigit(stuck.place);
    case 'dead-end':
      return stuck.row ? words.deadRow(stuck.row.row, pegsNamed(stuck.row)) : words.deadGap(stuck.place);
  }
}

import type {Build, BuildStep} from '../coach/build.js';
import {type Draft, picksIn} from '../engine/draft.js';
import type {Messages} from '../i18n/en/index.js';
import {sentences} from './format.js';
import {pegsNamed, stuckText} from './tally.js';

// A build, in words.

export function buildStepText(step: BuildStep, t: Messages): string {
  const words = t.build;
  if (step.kind === 'add') return words.add(step.digits);
  if (step.kind === 'take-back')
    return sentences(
      t,
      step.reason ? stuckText(step.reason, step.from, t) : words.offTrack(step.from),
      words.takeBack(step.picks),
    );

  const {row: needs, rows, had, kept, moved} = step;
  const {row} = needs;
  const others = rows.filter((each) => each !== row);
  // With repeats a kept digit may turn a B into an A, and then the picks do not add up to what the row needed.
  const addsUp = needs.a === kept.length && needs.b === moved.length;
  const picks = words.picks(kept, moved);
  return sentences(
    t,
    addsUp ? words.fill(row, had, pegsNamed(needs), picks) : words.forRow(row, picks),
    others.length > 0 && words.alsoFills(others),
  );
}

/** For line mode. A speech engine reads `__67` and `67__` alike, so the places are said in words too. */
export function draftLine(draft: Draft, said: string, t: Messages): string {
  const picks = picksIn(draft);
  return `${draft}  ${sentences(t, said, picks.length > 0 && t.build.spoken(picks))}`;
}

export function buildLines(build: Build, t: Messages): string[] {
  return build.map((step) => draftLine(step.draft, buildStepText(step, t), t));
}

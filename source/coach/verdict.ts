export type Verdict = 'best' | 'good' | 'loose' | 'mistake' | 'blunder';

/** A verdict holds for a guess that is less than so many guesses behind the best. */
export const thresholds = {good: 0.12, loose: 0.3, mistake: 0.75};

export function verdictOf(behind: number): Verdict {
  if (behind <= 0) return 'best';
  if (behind < thresholds.good) return 'good';
  if (behind < thresholds.loose) return 'loose';
  return behind < thresholds.mistake ? 'mistake' : 'blunder';
}

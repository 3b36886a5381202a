export type Verdict = 'best' | 'good' | 'loose' | 'mistake' | 'blunder';

/** A verdict holds for any loss below its figure. */
export const thresholds = {good: 0.12, loose: 0.3, mistake: 0.75};

export function verdictOf(loss: number): Verdict {
  if (loss <= 0) return 'best';
  if (loss < thresholds.good) return 'good';
  if (loss < thresholds.loose) return 'loose';
  return loss < thresholds.mistake ? 'mistake' : 'blunder';
}

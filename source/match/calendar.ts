/** A calendar date as `2026-12-25`, with no time and no zone. Later days sort later. */
export type Day = string;

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** The player's own date, and the latest that has begun anywhere on Earth. */
export type Calendar = Readonly<{today: Day; latest: Day}>;

const dayLength = 24 * 60 * 60 * 1000;

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * dayLength).toJSON().slice(0, 10);
}

export function daysBetween(earlier: Day, later: Day): number {
  return (Date.parse(later) - Date.parse(earlier)) / dayLength;
}

import {stripVTControlCharacters as withoutEscapes} from 'node:util';
import type {DemoStep} from '../state/commands.js';

export type Demo = Readonly<{steps: DemoStep[]; pace: Pace}>;

/** In milliseconds. Reading takes a glance, and then so long for each letter, up to a limit. */
const times = {
  key: 170,
  glance: 900,
  letter: 50,
  longestRead: 7000,
  step: 3500,
  longestRow: 4500,
  hold: 2000,
};

/** The waits of a demo. While it is paused, none of them ends. */
export class Pace {
  isPaused = false;
  private readonly speed: number;
  private shown?: string;
  private wake = (): void => {};

  constructor(speed: number) {
    this.speed = speed;
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    this.wake();
  }

  waitFor(moment: 'key' | 'hold'): Promise<void> {
    return this.wait(times[moment]);
  }

  /** The opening, a hint's `step` and a new `row` are looked at even if they have no new words. What comes with a row stays in view. */
  read(text: string, news?: 'row' | 'step'): Promise<void> {
    const time = this.shown === undefined ? times.step : readingTime(this.shown, text);
    this.shown = text;
    if (news === 'row') return this.wait(Math.min(times.longestRow, Math.max(time, times.hold)));
    return this.wait(news === 'step' ? Math.max(time, times.step) : time);
  }

  private async wait(time: number): Promise<void> {
    await new Promise((resolve) => setTimeout(resolve, time / this.speed));
    while (this.isPaused)
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
  }
}

/** Only words that were not there before are read. A Chinese character has three bytes, and takes as long as three letters. */
export function readingTime(before: string, text: string): number {
  const seen = new Set(wordsIn(before));
  const letters = Buffer.byteLength(
    wordsIn(text)
      .filter((word) => !seen.has(word))
      .join(''),
  );
  return Math.min(times.longestRead, times.glance + times.letter * letters);
}

const wordsIn = (text: string): string[] => withoutEscapes(text).match(/\p{Script=Han}|[a-z]+/giu) ?? [];

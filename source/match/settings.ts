export const languages = ['en', 'zh-Hans', 'zh-Hant'] as const;
export type Language = (typeof languages)[number];

export type Settings = Readonly<{
  language: Language;
  ascii: boolean;
  color: boolean;
  /** Whether to show how many numbers are still possible. */
  possible: boolean;
  mouse: boolean;
  motion: boolean;
  /** The game plays by itself, so no key is offered. It is never saved. */
  isDemo?: boolean;
}>;

export const defaultSettings: Settings = {
  language: 'en',
  ascii: false,
  color: true,
  possible: true,
  mouse: true,
  motion: true,
};

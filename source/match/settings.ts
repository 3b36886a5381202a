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
}>;

export const defaultSettings: Settings = {
  language: 'en',
  ascii: false,
  color: true,
  possible: true,
  mouse: true,
  motion: true,
};

/** Reads a language as people and systems write it: `zh`, `zh_CN`, `zh-tw`, `zh_HK.UTF-8`. */
export function languageOf(locale: string): Language | undefined {
  const [language, ...details] = locale
    .trim()
    .toLowerCase()
    .split(/[-_.@]/);
  if (language === 'en') return 'en';
  if (language !== 'zh') return undefined;
  const traditional = details.some((detail) => ['hant', 'tw', 'hk', 'mo'].includes(detail));
  return traditional && !details.includes('hans') ? 'zh-Hant' : 'zh-Hans';
}

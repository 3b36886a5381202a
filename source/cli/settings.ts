import {languageOf} from '../i18n/index.js';
import {defaultSettings, type Settings} from '../match/settings.js';
import type {Flags} from './flags.js';

/** A flag wins over what the terminal cannot show, that over what was saved, and that over the environment. */
export function settingsFor(
  flags: Flags,
  saved: Partial<Settings>,
  env: NodeJS.ProcessEnv,
  platform = process.platform,
): Settings {
  const locale = (): string =>
    env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.NumberFormat().resolvedOptions().locale;
  const {ascii, color, mouse, motion} = flags;
  const flagged = Object.entries({language: languageOf(flags.lang ?? ''), ascii, color, mouse, motion});
  return {
    ...defaultSettings,
    language: saved.language ?? languageOf(locale()) ?? defaultSettings.language,
    color: !env.NO_COLOR,
    // The fonts of Windows' old console lack our symbols, or draw them two cells wide. Newer terminals name themselves.
    ascii: platform === 'win32' && !env.WT_SESSION && !env.TERM_PROGRAM && !flags.json,
    ...saved,
    ...(/^(0|false)$/.test(env.FORCE_COLOR ?? '') && {color: false}),
    ...(!flags.json && limitsOf(env)),
    ...Object.fromEntries(flagged.filter(([, value]) => value !== undefined)),
  };
}

/** What the terminal cannot show. */
function limitsOf({TERM, STY, LC_ALL, LC_CTYPE, LANG}: NodeJS.ProcessEnv): Partial<Settings> {
  const locale = LC_ALL || LC_CTYPE || LANG || '';
  // The Linux console's fonts lack Chinese and most symbols, and a locale such as `zh_CN.GBK` garbles UTF-8.
  if (TERM === 'linux' || /\.(?!utf-?8\b)/i.test(locale)) return {language: 'en', ascii: true};
  // Under these locales, GNU screen draws lines and circles two cells wide.
  return /^(C|POSIX)$/.test(locale) || (STY && /^(zh|ja|ko)/.test(locale)) ? {ascii: true} : {};
}

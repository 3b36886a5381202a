import {languageOf} from '../i18n/index.js';
import {defaultSettings, type Settings} from '../match/settings.js';
import type {Flags} from './flags.js';

/** A flag wins over what the terminal cannot show, that over what was saved, and that over the environment. */
export function settingsFor(flags: Flags, saved: Partial<Settings>, env: NodeJS.ProcessEnv): Settings {
  const locale = (): string =>
    env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.NumberFormat().resolvedOptions().locale;
  const {ascii, color, mouse, motion} = flags;
  const flagged = Object.entries({language: languageOf(flags.lang ?? ''), ascii, color, mouse, motion});
  return {
    ...defaultSettings,
    language: saved.language ?? languageOf(locale()) ?? defaultSettings.language,
    color: !env.NO_COLOR,
    ...saved,
    ...(env.FORCE_COLOR === '0' && {color: false}),
    ...(!flags.json && !showsUnicode(env) && {language: 'en', ascii: true}),
    ...Object.fromEntries(flagged.filter(([, value]) => value !== undefined)),
  };
}

/** The Linux console's fonts lack Chinese and most symbols, and a locale such as `zh_CN.GBK` garbles UTF-8. */
function showsUnicode({TERM, LC_ALL, LC_CTYPE, LANG}: NodeJS.ProcessEnv): boolean {
  const charset = /\.([^@]+)/.exec(LC_ALL || LC_CTYPE || LANG || '')?.[1];
  return TERM !== 'linux' && (charset === undefined || /^utf-?8$/i.test(charset));
}

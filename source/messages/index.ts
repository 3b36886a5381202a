import type {Language} from '../state/settings.js';
import {play} from './en/play.js';
import {screens} from './en/screens.js';
import {shell} from './en/shell.js';
import {play as hansPlay} from './zh-hans/play.js';
import {screens as hansScreens} from './zh-hans/screens.js';
import {shell as hansShell} from './zh-hans/shell.js';
import {play as hantPlay} from './zh-hant/play.js';
import {screens as hantScreens} from './zh-hant/screens.js';
import {shell as hantShell} from './zh-hant/shell.js';

/** English gives the shape, so a message that another language lacks does not compile. */
export type Messages = typeof play & typeof screens & typeof shell;

export const messages: Record<Language, Messages> = {
  en: {...play, ...screens, ...shell},
  'zh-Hans': {...hansPlay, ...hansScreens, ...hansShell},
  'zh-Hant': {...hantPlay, ...hantScreens, ...hantShell},
};

import type {Language} from '../match/settings.js';
import {cli} from './en/cli.js';
import {play} from './en/play.js';
import {reasoning} from './en/reasoning.js';
import {screens} from './en/screens.js';
import {cli as hansCli} from './zh-hans/cli.js';
import {play as hansPlay} from './zh-hans/play.js';
import {reasoning as hansReasoning} from './zh-hans/reasoning.js';
import {screens as hansScreens} from './zh-hans/screens.js';
import {cli as hantCli} from './zh-hant/cli.js';
import {play as hantPlay} from './zh-hant/play.js';
import {reasoning as hantReasoning} from './zh-hant/reasoning.js';
import {screens as hantScreens} from './zh-hant/screens.js';

/** English gives the shape, so a message that another language lacks does not compile. */
export type Messages = typeof play & typeof reasoning & typeof screens & typeof cli;

export const messages: Record<Language, Messages> = {
  en: {...play, ...reasoning, ...screens, ...cli},
  'zh-Hans': {...hansPlay, ...hansReasoning, ...hansScreens, ...hansCli},
  'zh-Hant': {...hantPlay, ...hantReasoning, ...hantScreens, ...hantCli},
};

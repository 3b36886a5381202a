import {createContext, useContext} from 'react';
import type {Messages} from '../../i18n/en/index.js';
import {messagesFor} from '../../i18n/index.js';
import {defaultSettings, type Settings} from '../../match/settings.js';
import {type Glyphs, glyphsFor} from '../../text/glyphs.js';

/** From the terminal's own sixteen, and none that fades on a light or on a dark background. */
const palette = {accent: 'cyan', a: 'green', b: 'magenta', good: 'green', bad: 'red'} as const;

export type Colors = Partial<typeof palette>;

/** The player's settings, as components use them. */
export type Theme = Readonly<{t: Messages; glyphs: Glyphs; colors: Colors; motion: boolean}>;

export function themeOf(settings: Settings): Theme {
  const {color, motion} = settings;
  return {t: messagesFor(settings), glyphs: glyphsFor(settings), colors: color ? palette : {}, motion};
}

export const ThemeContext = createContext(themeOf(defaultSettings));

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

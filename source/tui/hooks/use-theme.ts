import {createContext, useContext} from 'react';
import {type Messages, messages} from '../../i18n/index.js';
import {defaultSettings, type Settings} from '../../match/settings.js';
import {type Glyphs, glyphsFor} from '../../text/glyphs.js';
import {type Layout, layoutFor, smallest} from '../layout.js';
import type {Size} from '../terminal.js';

/** From the terminal's own sixteen, and none that fades on a light or on a dark background. */
const palette = {accent: 'cyan', a: 'green', b: 'magenta', good: 'green', bad: 'red'} as const;

export type Colors = Partial<typeof palette>;

/** What every component needs to draw itself. */
export type Theme = Layout & Readonly<{t: Messages; glyphs: Glyphs; colors: Colors; isDemo: boolean}>;

export function themeOf(settings: Settings, size: Size, isDemo = false): Theme {
  const colors = settings.color ? palette : {};
  return {...layoutFor(size), t: messages[settings.language], glyphs: glyphsFor(settings), colors, isDemo};
}

export const ThemeContext = createContext(themeOf(defaultSettings, smallest));

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

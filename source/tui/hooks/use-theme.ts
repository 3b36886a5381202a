import type {TextProps} from 'ink';
import {createContext, useContext} from 'react';
import type {Messages} from '../../i18n/en/index.js';
import {messagesFor} from '../../i18n/index.js';
import {defaultSettings, type Settings} from '../../match/settings.js';
import {type Glyphs, glyphsFor} from '../../text/glyphs.js';

/** Middle tones among the 256, which read on a light and on a dark background. The terminal's own sixteen may not. */
export const palettes = {
  full: {
    accent: 'ansi256(32)',
    a: 'ansi256(29)',
    b: 'ansi256(170)',
    good: 'ansi256(29)',
    bad: 'ansi256(167)',
  },
  basic: {accent: 'cyan', a: 'green', b: 'magenta', good: 'green', bad: 'red'},
};

export type PaletteName = keyof typeof palettes;
export type Colors = Partial<(typeof palettes)[PaletteName]>;

/** The player's settings, as components use them. */
export type Theme = Readonly<{
  t: Messages;
  glyphs: Glyphs;
  colors: Colors;
  /** Bold in this colour, unless bold would turn it into a paler one. */
  strong(color?: string): Pick<TextProps, 'bold' | 'color'>;
  motion: boolean;
  /** In ASCII, large digits are too hard to read for a board. */
  allowsLarge: boolean;
}>;

export function themeOf(settings: Settings, palette: PaletteName = 'full'): Theme {
  return {
    t: messagesFor(settings),
    glyphs: glyphsFor(settings),
    colors: settings.color ? palettes[palette] : {},
    strong: (color) => ({color, bold: !color || palette === 'full'}),
    motion: settings.motion,
    allowsLarge: !settings.ascii,
  };
}

export const ThemeContext = createContext(themeOf(defaultSettings));

export function useTheme(): Theme {
  return useContext(ThemeContext);
}

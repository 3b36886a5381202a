import {createContext, useContext} from 'react';
import {type Glyphs, glyphsFor} from '../messages/glyphs.js';
import {type Messages, messages} from '../messages/index.js';
import {defaultSettings, type Settings} from '../state/settings.js';
import type {Size} from '../system/terminal.js';
import {type Layout, layoutFor, smallest} from './layout.js';

/** From the terminal's own sixteen, and none that fades on a light or on a dark background. */
const palette = {accent: 'cyan', a: 'green', b: 'magenta', good: 'green', bad: 'red'} as const;

export type Colors = Partial<typeof palette>;

/** What every component needs to draw itself. */
export type View = Layout & Readonly<{t: Messages; glyphs: Glyphs; colors: Colors; isDemo: boolean}>;

export function viewOf(settings: Settings, size: Size, isDemo = false): View {
  const colors = settings.color ? palette : {};
  return {...layoutFor(size), t: messages[settings.language], glyphs: glyphsFor(settings), colors, isDemo};
}

export const ViewContext = createContext(viewOf(defaultSettings, smallest));

export function useView(): View {
  return useContext(ViewContext);
}

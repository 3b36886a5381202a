// Ink 6 takes a chunk of input for one key, and clears the screen to draw a full one. So it is given
// streams of our own: it reads one key at a time, and hands over whole frames for us to paint.
import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import {type Instance, render} from 'ink';
import type {ReactNode} from 'react';
import {widest} from './layout.js';

const sequences: Record<string, string> = {enter: '\r', backspace: '\x7f', left: '\x1b[D', right: '\x1b[C'};

export function mountInk(
  app: ReactNode,
  onFrame: (frame: string) => void,
): Instance & {type(key: string): void} {
  // Colour is the theme's to give or withhold. Without it, the caret still needs its inverse video.
  chalk.level = 1;

  const unread: string[] = [];
  const ignore = (): void => {};
  const stdin = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: () => unread.shift() ?? null,
    setEncoding: ignore,
    setRawMode: ignore,
    ref: ignore,
    unref: ignore,
  });
  const stdout = Object.assign(new EventEmitter(), {columns: widest, write: onFrame});
  const instance = render(app, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });
  return {
    ...instance,
    type(key) {
      unread.push(sequences[key] ?? key);
      stdin.emit('readable');
    },
  };
}

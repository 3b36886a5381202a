// Ink 6 takes a chunk of input for one key, and clears the screen to draw a full one. So it is given
// streams of our own: it reads one key at a time, and hands over whole frames for us to paint.

import {EventEmitter} from 'node:events';
import chalk from 'chalk';
import {type Instance, render} from 'ink';
import type {ReactNode} from 'react';
import {widest} from '../layout/index.js';

export function mountInk(app: ReactNode, onFrame: (frame: string) => void): Instance {
  // Colour is the theme's to give or withhold. Without it, the caret still needs its inverse video.
  chalk.level = 2;

  const unread: string[] = [];
  const ignore = (): void => {};
  const stdin: EventEmitter = Object.assign(new EventEmitter(), {
    isTTY: true,
    read: () => unread.shift() ?? null,
    write(key: string): void {
      unread.push(key);
      stdin.emit('readable');
    },
    setEncoding: ignore,
    setRawMode: ignore,
    ref: ignore,
    unref: ignore,
  });
  const stdout = Object.assign(new EventEmitter(), {columns: widest, write: onFrame});
  return render(app, {
    stdin: stdin as unknown as NodeJS.ReadStream,
    stdout: stdout as unknown as NodeJS.WriteStream,
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });
}

import type {WordedName} from '../../state/commands.js';
import {cli} from './cli.js';
import {coach} from './coach.js';
import {help} from './help.js';
import {labels} from './labels.js';
import {menu} from './menu.js';
import {method} from './method.js';
import {play} from './play.js';
import {reasoning} from './reasoning.js';
import {review} from './review.js';
import {stats} from './stats.js';

const messages = {
  ...play,
  ...reasoning,
  ...labels,
  ...help,
  ...method,
  ...coach,
  ...menu,
  ...review,
  ...stats,
  ...cli,
};

/** English gives the shape, so a message that another language lacks does not compile. */
export type Messages = typeof messages;

/** All that there is to a language. */
export type Catalogue = Readonly<{
  /** In the language itself, so that it can be found from any other. */
  name: string;
  /** The locales that mean it, in lower case and with hyphens. */
  locales: RegExp;
  /** Line mode's words, with spaces between those for one command. They work whatever the language. */
  words?: Record<WordedName, string>;
  messages: Messages;
}>;

export const english: Catalogue = {name: 'English', locales: /^en\b/, messages};

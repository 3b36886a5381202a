import {longestEntry, normalize} from '../../engine/notation/normalize.js';
import type {Key} from '../input/routing.js';
import {textOf} from '../input/unmarked-paste.js';

const controls: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\u2028': 'enter',
  '\u2029': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x01': 'home',
  '\x03': 'interrupt',
  '\x04': 'end-of-input',
  '\x05': 'end',
  '\x0c': 'repaint',
  '\x15': 'clear',
  '\x16': 'missed-paste',
  '\x17': 'clear',
  '\x1a': 'suspend',
  // A stock xterm sends Alt+Backspace with the eighth bit set.
  '\x88': 'clear',
  ÿ: 'clear',
};

/** What follows Esc. Modifiers make no difference, and Alt+B and Alt+F are the arrows of a Mac's Option key. */
const sequences: [body: RegExp, name: string][] = [
  [/^[[O][\d;]*A$/, 'up'],
  [/^[[O][\d;]*B$/, 'down'],
  [/^([[O][\d;]*C|f)$/, 'right'],
  [/^([[O][\d;]*D|b)$/, 'left'],
  [/^([[O][\d;]*H|\[[17](;\d+)?~)$/, 'home'],
  [/^([[O][\d;]*F|\[[48](;\d+)?~)$/, 'end'],
  [/^\[3(;\d+)?~$/, 'delete'],
  [/^OM$/, 'enter'],
  [/^[\b\x7f]$/, 'clear'],
];

/**
 * The old form of a mouse report; CSI and SS3 sequences, which Alt may put another Esc before; strings such as
 * a terminal's replies; and Alt with a key. One that is broken off matches as far as it goes.
 */
const sequence =
  /^\x1b(?:\[M[^\x00-\x1f]{3}|\[\[[A-E]|\x1b?\[[0-?]*[ -/]*[@-~]?|\x1b?O[\d;]*[@-~]?|[\]P_^][^\x00-\x1f]*(?:\x07|\x1b\\)?|[^\x1b])/u;
const unfinished =
  /^\x1b(?:\[M[^\x00-\x1f]{0,2}|\[\[|\x1b?\[[0-?]*[ -/]*|\x1b?O[\d;]*|[\]P_^][^\x00-\x1f]*\x1b?|\x1b)?$/u;

/** What nobody would type after half a sequence, however late it comes: the rest of a report, an arrow or a paste's mark. */
const resumed = /^\x1b(?:\[<\d+;\d+;\d+[Mm]|\[<[\d;]*$|\[[\d;]*[A-DFH~]|O[A-DFH]|\[M[ -~]{3})/;

const pasteMarks = {start: '\x1b[200~', end: '\x1b[201~'};

/** Cuts what a terminal sends into keys, however it is split into chunks. */
export class KeyDecoder {
  private held = '';
  /** A paste is held until it ends, so that one that is too long can be refused whole. */
  private paste: 'none' | 'held' | 'refused' = 'none';
  /** Half a sequence that was given up on. Over a slow link, its other half may still come. */
  private abandoned = '';
  private afterReturn = false;

  /** What is held back may be the Esc key, or may be the start of something; only time can tell. */
  get holds(): 'escape' | 'sequence' | undefined {
    if (this.paste !== 'none') return 'sequence';
    if (this.held === '') return undefined;
    return /^\x1b+$/.test(this.held) ? 'escape' : 'sequence';
  }

  feed(chunk: string): Key[] {
    const keys: Key[] = [];
    const isLateHalf = this.abandoned !== '' && !/^\d+$/.test(chunk) && resumed.test(this.abandoned + chunk);
    this.held += isLateHalf ? this.abandoned + chunk : chunk;
    this.abandoned = '';
    for (let next = this.next(); next; next = this.next()) keys.push(...next);
    return keys;
  }

  /** Nothing more came: a lone Esc was the key, half a sequence is nothing, and a paste is over. */
  flush(): Key[] {
    if (this.paste !== 'none') return this.endPaste(this.held.length, 0);
    const escapes = this.holds === 'escape' ? [...this.held] : [];
    [this.abandoned, this.held] = [this.held, ''];
    return escapes.map(() => ({name: 'escape'}));
  }

  /** The keys of the next piece of input; nothing if that is not whole yet. */
  private next(): Key[] | undefined {
    if (this.paste !== 'none') return this.continuePaste();
    if (this.held === '' || unfinished.test(this.held)) return undefined;
    const token = firstToken(this.held);
    this.held = this.held.slice(token.length);
    if (token.endsWith(pasteMarks.start)) this.paste = 'held';
    return this.keysOf(token);
  }

  private continuePaste(): Key[] | undefined {
    const [end, interrupt] = [this.held.indexOf(pasteMarks.end), this.held.indexOf('\x03')];
    if (interrupt >= 0 && (end < 0 || interrupt < end)) return this.endPaste(interrupt, 0);
    if (end >= 0) return this.endPaste(end, pasteMarks.end.length);
    if (this.paste === 'held' && this.held.length < longestEntry + pasteMarks.end.length) return undefined;

    // Only what could be the start of the end mark is kept.
    this.held = this.held.slice(-pasteMarks.end.length);
    if (this.paste === 'refused') return undefined;
    this.paste = 'refused';
    return [{name: 'long-paste'}];
  }

  /** A paste gives text with its line breaks, and no key. */
  private endPaste(length: number, markLength: number): Key[] {
    let text = this.held.slice(0, length);
    const wasRefused = this.paste === 'refused';
    this.held = this.held.slice(length + markLength);
    this.paste = 'none';
    if (wasRefused || length > longestEntry) return wasRefused ? [] : [{name: 'long-paste'}];

    const keys: Key[] = [];
    while (text !== '') {
      const token = firstToken(text);
      text = text.slice(token.length);
      if (/^[\r\n\t]|^\P{Cc}/u.test(token))
        keys.push(...this.keysOf(token.replace('\t', ' ').replace(/ÿ/i, '\ufffd')));
    }
    return keys.length > 0 ? [{name: 'paste', text: textOf(keys)}] : [];
  }

  private keysOf(token: string): Key[] {
    const isSecondHalf = token === '\n' && this.afterReturn;
    this.afterReturn = token.endsWith('\r');
    if (isSecondHalf) return [];
    if (token === '\x1b') return [{name: 'escape'}];
    if (token[0] === '\x1b') return keysOfSequence(token.replace(/^\x1b+/, ''));
    // Whether a ① is a digit or a label is for the whole entry to show.
    return [...(/\p{No}/u.test(token) ? token : normalize(token).toLowerCase())].flatMap((each) => {
      const name = controls[each] ?? (/[\p{Cc}\p{Cf}]/u.test(each) ? undefined : each);
      return name ? {name} : [];
    });
  }
}

function firstToken(text: string): string {
  return sequence.exec(text)?.[0] ?? String.fromCodePoint(text.codePointAt(0) ?? 0);
}

function keysOfSequence(body: string): Key[] {
  const [, button, column, row] = /^\[<(0|2|64|65);(\d+);(\d+)M$/.exec(body) ?? [];
  if (button === '0') return [{name: 'click', at: {x: Number(column) - 1, y: Number(row) - 1}}];
  // While the mouse is ours, Windows terminals pass on a right-click or Ctrl+V, and do not paste.
  if (button === '2') return [{name: 'missed-paste'}];
  if (button) return [{name: button === '64' ? 'up' : 'down', isWheel: true}];
  // The keypad's digits.
  if (/^O[p-y]$/.test(body)) return [{name: String('pqrstuvwxy'.indexOf(body[1]))}];
  const name =
    sequences.find(([pattern]) => pattern.test(body))?.[1] ?? (body < ' ' ? controls[body] : undefined);
  return name ? [{name}] : [];
}

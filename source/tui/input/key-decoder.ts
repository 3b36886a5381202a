import {normalize} from '../../engine/text.js';
import type {Key} from './routing.js';

const controls: Record<string, string> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  ' ': 'space',
  '\b': 'backspace',
  '\x7f': 'backspace',
  '\x03': 'interrupt',
  '\x04': 'interrupt',
  '\x0c': 'repaint',
  '\x15': 'clear',
  '\x17': 'clear',
  '\x1a': 'suspend',
};

const arrows: Record<string, string> = {A: 'up', B: 'down', C: 'right', D: 'left'};

/** The old form of a mouse report, CSI and SS3 sequences, strings such as a terminal's replies, and Alt with a key. */
const sequence =
  /^\x1b(?:\[M[^\x1b]{3}|\[\[[A-E]|\[[0-?]*[ -/]*[@-~]|O[\d;]*[@-~]|[\]P_^].*?(?:\x07|\x1b\\)|[ -NQ-Z\\`-~])/s;
const unfinished = /^\x1b(?:\[M[^\x1b]{0,2}|\[\[?[0-?]*[ -/]*|O[\d;]*|[\]P_^][^\x00-\x1a]*)?$/;

/** Cuts what a terminal sends into keys, however it is split into chunks. */
export class KeyDecoder {
  private held = '';
  private pasting = false;
  private afterReturn = false;

  /** What is held back may be the Esc key, or may begin a sequence; only time can tell. */
  get holds(): 'escape' | 'sequence' | undefined {
    if (this.held === '') return undefined;
    return this.held === '\x1b' && !this.pasting ? 'escape' : 'sequence';
  }

  feed(chunk: string): Key[] {
    const keys: Key[] = [];
    let text = this.held + chunk;
    while (text !== '' && !(text[0] === '\x1b' && unfinished.test(text) && !isWholeString(text))) {
      const token = sequence.exec(text)?.[0] ?? String.fromCodePoint(text.codePointAt(0) ?? 0);
      text = text.slice(token.length);
      keys.push(...mouseKeys(token));
      for (const name of this.namesOf(token)) keys.push(this.pasting ? {name, pasted: true} : {name});
    }
    this.held = text;
    return keys;
  }

  /** Nothing more came: a lone Esc was the key, and half a sequence is nothing. */
  flush(): Key[] {
    const wasEscape = this.holds === 'escape';
    this.held = '';
    return wasEscape ? [{name: 'escape'}] : [];
  }

  private namesOf(token: string): string[] {
    const isSecondHalf = token === '\n' && this.afterReturn;
    this.afterReturn = token === '\r';
    if (isSecondHalf) return [];
    if (token === '\x1b') return ['escape'];
    if (token[0] === '\x1b') return this.namesOfSequence(token.slice(1));
    return [...normalize(token).toLowerCase()].flatMap(
      (each) => controls[each] ?? (/\p{Cc}/u.test(each) ? [] : each),
    );
  }

  private namesOfSequence(body: string): string[] {
    if (/^\[20[01]~$/.test(body)) this.pasting = body === '[200~';
    if (/^[[O][\d;]*[A-D]$/.test(body)) return [arrows[body.slice(-1)]];
    if (/^O[p-y]$/.test(body)) return [String('pqrstuvwxy'.indexOf(body[1]))];
    if (body === '[3~') return ['delete'];
    return body === 'OM' ? ['enter'] : [];
  }
}

function isWholeString(text: string): boolean {
  return text.includes('\x1b\\');
}

/** A press of the left button is a click, and the wheel stands for the up and down keys. */
function mouseKeys(token: string): Key[] {
  const [, button, column, row] = /^\x1b\[<(\d+);(\d+);(\d+)M$/.exec(token) ?? [];
  if (button === '64' || button === '65') return [{name: button === '64' ? 'up' : 'down'}];
  return button === '0' ? [{name: 'click', at: {x: Number(column) - 1, y: Number(row) - 1}}] : [];
}

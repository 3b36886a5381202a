import type {TextDecoder} from 'node:util';
import {getBOMEncoding} from '@exodus/bytes/encoding-lite.js';
import {longestEntry} from '../engine/notation/normalize.js';
import type {Io} from '../system/io.js';

/** How many characters each key takes back: Backspace, Ctrl+U and Ctrl+W. */
const erasers: Record<string, number> = {'\x7f': 1, '\b': 1, '\x15': Infinity, '\x17': Infinity};

/** A line that goes on for this many characters will never end, and is taken for the end of the input. */
const endless = 2 ** 28;

/** `tooLong` stands for a line whose text was thrown away as it came. */
export type InputLine = Readonly<{text: string; tooLong: boolean}>;

/** `answer` is all that was said since the last line. On a terminal, a `masked` line shows as stars while it is typed. */
type Asking = Readonly<{answer?: string; prompt: string; masked: boolean}>;

/** Gives nothing at the end of input. */
export type LineSource = Readonly<{next(asking: Asking): Promise<InputLine | undefined>}>;

/** Standard input, a line at a time, however it ends its lines. It reads only as fast as it is asked. */
export class LineReader implements LineSource {
  private readonly io: Io;
  private readonly chunks: AsyncIterator<string>;
  private buffer = '';
  private ended = false;
  /** The rest of a line that was refused is still to come. */
  private isMidLine = false;

  constructor(io: Io) {
    this.io = io;
    this.chunks = decoded(io.stdin);
  }

  async next({prompt, masked}: Asking): Promise<InputLine | undefined> {
    const {stdin, stderr} = this.io;
    const hidden = masked && stdin.isTTY;
    if (hidden) stdin.setRawMode(true);
    if (stdin.isTTY && stderr.isTTY && this.buffer === '') stderr.write(prompt);
    const line = await this.readLine(hidden);
    if (hidden) stdin.setRawMode(false);
    if (hidden || (stdin.isTTY && !line)) stderr.write('\n');
    return line;
  }

  private async readLine(hidden: boolean): Promise<InputLine | undefined> {
    await this.skipRestOfLine();
    while (!this.ended && !/[\r\n]/.test(this.buffer) && this.buffer.length <= longestEntry) {
      const text = await this.readChunk();
      if (hidden) this.typeHidden(text);
      else this.buffer += text;
    }
    if (this.buffer === '') return undefined;
    const [line, text] = /^([^\r\n]*)(?:\r\n?|\n|$)/.exec(this.buffer) ?? ['', ''];
    this.buffer = this.buffer.slice(line.length);
    this.isMidLine = line === text;
    return text.length > longestEntry ? {text: '', tooLong: true} : {text, tooLong: false};
  }

  private async skipRestOfLine(): Promise<void> {
    for (let skipped = 0; this.isMidLine && !this.ended; ) {
      const text = await this.readChunk();
      const [, rest] = /(?:\r\n?|\n)(.*)/s.exec(text) ?? [];
      [this.isMidLine, this.buffer] = [rest === undefined, rest ?? ''];
      skipped += text.length;
      this.ended ||= skipped > endless;
    }
  }

  private async readChunk(): Promise<string> {
    const {done = false, value = ''} = await this.chunks.next();
    this.ended = done;
    return value;
  }

  /** In raw mode, the editing that the terminal would do is left to us. */
  private typeHidden(text: string): void {
    for (const character of text.replace(/\x1b[[O][\d;]*[@-~]/g, '')) {
      if (character === '\x03' || character === '\x04') {
        this.ended = true;
        this.buffer = '';
        return;
      }
      if (character in erasers) {
        const erased = Math.min(this.buffer.length, erasers[character]);
        this.io.stderr.write('\b \b'.repeat(erased));
        this.buffer = this.buffer.slice(0, this.buffer.length - erased);
      } else if (/[\r\n]|\P{Cc}/u.test(character)) {
        if (character >= ' ') this.io.stderr.write('*');
        this.buffer += character;
      }
    }
  }
}

/** Windows saves "Unicode" text as UTF-16, with a byte order mark. */
function decoderFor(start: Buffer): TextDecoder {
  return new globalThis.TextDecoder(getBOMEncoding(start) ?? 'utf-8');
}

/** The two bytes of that mark may come in two reads. */
async function* decoded(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unread = Buffer.alloc(0);
  for await (const chunk of chunks) {
    unread = Buffer.concat([unread, chunk]);
    if (!decoder && unread.length === 1 && unread[0] >= 0xfe) continue;
    decoder ??= decoderFor(unread);
    yield decoder.decode(unread, {stream: true});
    unread = Buffer.alloc(0);
  }
  yield decoder?.decode() ?? '';
}

/** All of standard input; nothing as soon as it passes `mostBytes`. */
export async function readAll(io: Io, mostBytes: number): Promise<string | undefined> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of io.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > mostBytes) return undefined;
  }
  const whole = Buffer.concat(chunks);
  return decoderFor(whole).decode(whole);
}

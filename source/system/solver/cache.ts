import {createHash} from 'node:crypto';
import type {AskSolver, SolverReply, SolverRequest} from '../../requests/respond.js';
import type {DataFolder} from '../data-folder.js';

const file = 'cache.json';
/** Raise this when the solver's figures change, and every older cache is passed over. */
const revision = 1;
const mostEntries = 2000;

type Entries = [question: string, reply: SolverReply][];

const checksumOf = (entries: unknown): string =>
  createHash('sha256')
    .update(JSON.stringify([revision, entries]))
    .digest('hex');

function decode(data: unknown): Entries | undefined {
  const {entries, checksum} = Object(data);
  return checksum === checksumOf(entries) ? entries : undefined;
}

/** The solver's replies, kept on disk by the whole question. One that is lost or damaged is simply asked for again. */
export class Cache {
  private readonly folder?: DataFolder;
  private replies?: Map<string, SolverReply>;
  private isChanged = false;

  constructor(folder?: DataFolder) {
    this.folder = folder;
  }

  async ask(askSolver: AskSolver, request: SolverRequest): Promise<SolverReply> {
    this.replies ??= new Map(this.folder?.quietly().read(file, decode));
    const question = JSON.stringify(request);
    const reply = this.replies.get(question) ?? (await askSolver(request));
    this.isChanged ||= !this.replies.has(question);
    this.replies.set(question, reply);
    return reply;
  }

  save(): void {
    if (!this.isChanged) return;
    const entries = [...(this.replies ?? [])].slice(-mostEntries);
    this.folder?.quietly().write(file, {checksum: checksumOf(entries), entries});
    this.isChanged = false;
  }
}

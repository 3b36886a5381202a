import {createHash} from 'node:crypto';
import type {AskSolver, Reply, RequestType, SolverRequest} from '../../requests/requests.js';
import type {DataFolder} from '../data-folder.js';

const file = 'cache.json';
/** Raise this when the solver's figures or the shape of its replies change, and every older cache is passed over. */
const revision = 4;
const mostEntries = 2000;

type Entries = [question: string, reply: Reply][];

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
  private replies?: Map<string, Reply>;
  private isChanged = false;

  constructor(folder?: DataFolder) {
    this.folder = folder;
  }

  async ask<Type extends RequestType>(
    askSolver: AskSolver,
    request: SolverRequest<Type>,
  ): Promise<Reply<Type>> {
    this.replies ??= new Map(this.folder?.quietly().read(file, decode));
    const question = JSON.stringify(request);
    if (!this.replies.has(question)) {
      this.replies.set(question, await askSolver(request));
      this.isChanged = true;
    }
    return this.replies.get(question);
  }

  save(): void {
    if (!this.isChanged) return;
    const entries = [...(this.replies ?? [])].slice(-mostEntries);
    this.folder?.quietly().write(file, {checksum: checksumOf(entries), entries});
    this.isChanged = false;
  }
}

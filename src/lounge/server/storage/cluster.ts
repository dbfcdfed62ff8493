import { randomUUID } from 'node:crypto';
import type { RedisLink } from './redis-link';
import type { RedisStore } from './redis-store';

const ANSWER_MS = 4000;

type Note<Question, Answer> = { id: string; from: string; question: Question } | { id: string; answer: Answer };

/** Passes a question about a class to the process that has it. */
export class Cluster<Question, Answer> {
  private readonly waiting = new Map<string, (answer: Answer) => void>();

  constructor(
    private readonly link: RedisLink,
    private readonly store: RedisStore,
    private readonly answerHere: (question: Question) => Promise<Answer>,
  ) {
    // Whoever asked gives up after a while.
    link.subscriber.on('message', (_, text) => void this.hear(text).catch(() => {}));
  }

  /** Undefined if no process has the class. It rejects if that cannot be told now. */
  async ask(code: string, question: Question): Promise<Answer | undefined> {
    const { link, waiting } = this;
    const owner = await this.store.ownerOf(code);
    if (!owner) return undefined;
    if (owner === link.id) return this.answerHere(question);
    const id = randomUUID();
    return new Promise<Answer>((resolve, reject) => {
      waiting.set(id, resolve);
      setTimeout(reject, ANSWER_MS, new Error('The process that has the class does not answer.')).unref();
      this.post(owner, { id, from: link.id, question }).catch(reject);
    }).finally(() => waiting.delete(id));
  }

  private post(process: string, note: Note<Question, Answer>): Promise<unknown> {
    return this.link.commands.publish(this.link.channelOf(process), JSON.stringify(note));
  }

  private async hear(text: string): Promise<void> {
    const note = JSON.parse(text) as Note<Question, Answer>;
    if ('answer' in note) this.waiting.get(note.id)?.(note.answer);
    else await this.post(note.from, { id: note.id, answer: await this.answerHere(note.question) });
  }
}

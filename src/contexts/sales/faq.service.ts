import { Injectable } from '@nestjs/common';
import { type FaqEntry } from '../../generated/prisma/client.js';
import { type Tx } from '../../platform/index.js';
import { termsIn } from '../../platform/speech/terms.js';

@Injectable()
export class FaqService {
  list(tx: Tx): Promise<FaqEntry[]> {
    return tx.db.faqEntry.findMany({ orderBy: { id: 'asc' } });
  }

  /** The entry whose question shares the most with this one, if any shares a telling word. */
  async answer(tx: Tx, question: string): Promise<FaqEntry | undefined> {
    const asked = new Set(termsIn(question));
    const shared = (text: string): number =>
      new Set(termsIn(text).filter((term) => asked.has(term))).size;
    const candidates = (await this.list(tx)).filter((entry) => shared(entry.question) > 0);
    const score = (entry: FaqEntry): number => 2 * shared(entry.question) + shared(entry.answer);
    return candidates.toSorted((a, b) => score(b) - score(a))[0];
  }

  async replace(tx: Tx, entries: Pick<FaqEntry, 'question' | 'answer'>[]): Promise<FaqEntry[]> {
    await tx.db.faqEntry.deleteMany();
    await tx.db.faqEntry.createMany({
      data: entries.map(({ question, answer }) => ({ question, answer })),
    });
    tx.record({
      action: 'showroom.faq_saved',
      summary: 'Changed the questions and answers',
      details: { entries },
    });
    return this.list(tx);
  }
}

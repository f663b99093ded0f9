import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { TasksService } from '../../contexts/tasks/index.js';
import { DocumentLibrary } from '../../contexts/workflows/index.js';
import { addDays, shopDate } from '../../platform/clock/shop-time.js';
import { readShipped } from '../../platform/config/shipped.js';
import { type Tx } from '../../platform/index.js';

const Bulletins = z.array(z.object({ title: z.string(), text: z.string() }));

/** The manager's side: a library of invented bulletins, and a few tasks that wait on one another. */
@Injectable()
export class OfficeSeed {
  constructor(
    private readonly documents: DocumentLibrary,
    private readonly tasks: TasksService,
  ) {}

  async write(tx: Tx, ownerId?: string): Promise<void> {
    for (const bulletin of Bulletins.parse(readShipped('demo-bulletins.json')))
      await this.documents.save(tx, bulletin);

    const inDays = (days: number): string => addDays(shopDate(tx.now, tx.shop), days);
    const lift = await this.tasks.save(tx, {
      title: 'Have the lift in Bay 4 inspected',
      dueOn: inDays(-1),
      priority: 'high',
      ownerId,
    });
    for (const title of [
      'Put heavy trucks back in Bay 4',
      "Send the lift's certificate to the insurer",
      'Renew the garage policy',
    ]) {
      await this.tasks.save(tx, { title, dueOn: inDays(5), dependsOn: [lift.id], ownerId });
    }
    await this.tasks.save(tx, {
      title: 'Have the waste oil collected',
      dueOn: inDays(-2),
      ownerId,
    });
  }
}

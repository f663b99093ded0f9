import { Injectable } from '@nestjs/common';
import { takeTurn } from '../../platform/database/turns.js';
import { DomainError, found, type Tx } from '../../platform/index.js';
import { StaffService } from '../identity/index.js';
import { BacklogService, type TaskView } from './backlog.service.js';
import { TaskInput } from './tasks.graphql.js';
import { waitingOn } from './urgency.js';

/** The tasks that people add. */
@Injectable()
export class TasksService {
  constructor(
    private readonly backlog: BacklogService,
    private readonly staff: StaffService,
  ) {}

  async save(
    tx: Tx,
    { id, ownerId, priority, dependsOn, ...details }: TaskInput,
  ): Promise<TaskView> {
    await takeTurn(tx, 'tasks');
    const blockers = (await this.backlog.resolve(tx, dependsOn ?? [])).map((task) => task.id);
    if (id) await this.requireNoCircle(tx, id, blockers);
    const data = {
      ...details,
      priority: priority ?? 'normal',
      dependsOn: blockers,
      ownerId: ownerId ? (await this.staff.getActive(tx, ownerId)).id : null,
    };
    const task = id
      ? await tx.db.task.update({ where: { id, doneAt: null }, data })
      : await tx.db.task.create({ data });
    tx.record({ action: 'task.saved', summary: `Task: ${task.title}`, details: { id: task.id } });
    return found((await this.backlog.resolve(tx, [task.id]))[0], 'task');
  }

  async complete(tx: Tx, reference: string): Promise<TaskView> {
    const task = found((await this.backlog.resolve(tx, [reference]))[0], 'task');
    if (task.source !== 'manual')
      throw new DomainError(
        'INVALID_STATE',
        `That task ends by itself, once the ${task.source} is dealt with.`,
      );
    await tx.db.task.update({ where: { id: task.id }, data: { doneAt: tx.now } });
    tx.record({ action: 'task.done', summary: `Done: ${task.title}`, details: { id: task.id } });
    return task;
  }

  private async requireNoCircle(tx: Tx, id: string, blockers: string[]): Promise<void> {
    const waiting = waitingOn(id, await this.backlog.all(tx)).add(id);
    if (blockers.some((blocker) => waiting.has(blocker)))
      throw new DomainError(
        'VALIDATION_ERROR',
        'That would make the task wait on itself. Drop that dependency.',
      );
  }
}

import { Injectable } from '@nestjs/common';
import { DistanceUnit } from '../../generated/prisma/client.js';
import { shopDate } from '../../platform/clock/shop-time.js';
import { type Tx } from '../../platform/index.js';
import { spellingKey } from '../../platform/speech/references.js';
import { nameForOwner } from '../assets/index.js';
import { dueAfter, type Due } from './due.js';
import { MaintenanceRulesService } from './maintenance-rules.service.js';

export interface MaintenanceTask extends Due {
  id: string;
  name: string;
  assetId: string;
  assetName: string;
  odometerUnit: DistanceUnit;
}

/** An asset's tasks follow from its type, so one has them however it came to be on file. */
@Injectable()
export class MaintenanceService {
  constructor(private readonly rules: MaintenanceRulesService) {}

  /** Each is counted from when it was last done, or else from when the asset was put on file. */
  async tasksOf(tx: Tx, assetIds: string[]): Promise<MaintenanceTask[]> {
    const rules = await this.rules.list(tx);
    const assets = await tx.db.asset.findMany({
      where: { id: { in: assetIds } },
      include: {
        maintenanceRecords: { orderBy: { doneAt: 'desc' } },
        odometerReadings: { orderBy: { id: 'asc' }, take: 1 },
      },
      orderBy: { id: 'asc' },
    });
    return assets.flatMap((asset) =>
      rules
        .filter(({ assetType }) => assetType === asset.type)
        .map((rule) => {
          const done = asset.maintenanceRecords.find(({ name }) => name === rule.name);
          const last = {
            date: shopDate(done?.doneAt ?? asset.createdAt, tx.shop),
            odometer: done?.odometer ?? asset.odometerReadings[0]?.reading ?? null,
          };
          const due = dueAfter(rule, last, {
            date: shopDate(tx.now, tx.shop),
            odometer: asset.odometer,
          });
          return {
            ...due,
            id: `${asset.id}:${spellingKey(rule.name)}`,
            name: rule.name,
            assetId: asset.id,
            assetName: nameForOwner(asset),
            odometerUnit: tx.shop.distanceUnit,
          };
        }),
    );
  }

  /** Gives the task with its next date, or nothing if the asset has no such task. */
  async markDone(tx: Tx, assetId: string, name: string): Promise<MaintenanceTask | undefined> {
    const find = async (): Promise<MaintenanceTask | undefined> =>
      (await this.tasksOf(tx, [assetId])).find((task) => task.name === name);
    if (!(await find())) return undefined;
    const { odometer } = await tx.db.asset.findUniqueOrThrow({ where: { id: assetId } });
    await tx.db.maintenanceRecord.create({ data: { assetId, name, odometer, doneAt: tx.now } });
    tx.record({ action: 'maintenance.done', summary: `Done: ${name}`, details: { assetId } });
    return find();
  }

  /** Takes back one `markDone`. */
  async markNotDone(tx: Tx, done: { assetId: string; name: string; doneAt: Date }): Promise<void> {
    const record = await tx.db.maintenanceRecord.findFirst({ where: done });
    if (!record) return;
    await tx.db.maintenanceRecord.delete({ where: { id: record.id } });
    tx.record({
      action: 'maintenance.undone',
      summary: `Not done after all: ${done.name}`,
      details: { assetId: done.assetId },
    });
  }
}

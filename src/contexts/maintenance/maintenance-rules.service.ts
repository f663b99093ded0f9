import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { readShipped } from '../../platform/config/shipped.js';
import { DomainError, type Tx } from '../../platform/index.js';
import { KM_IN_A_MILE } from '../../platform/speech/phrases.js';
import { type Rule } from './due.js';

const ShippedRules = z.array(
  z.object({
    assetType: z.string(),
    name: z.string(),
    everyDays: z.int().optional(),
    everyKm: z.int().optional(),
  }),
);

@Injectable()
export class MaintenanceRulesService {
  private readonly shipped = ShippedRules.parse(readShipped('maintenance.json'));

  /** The shop's own, and Bayline's for each type of asset that the shop has none for. */
  async list(tx: Tx): Promise<Rule[]> {
    const own = await tx.db.maintenanceRule.findMany({ orderBy: { id: 'asc' } });
    const inShopUnit = (km: number): number =>
      tx.shop.distanceUnit === 'km' ? km : Math.round(km / KM_IN_A_MILE / 500) * 500;
    const defaults = this.shipped
      .filter(({ assetType }) => !own.some((rule) => rule.assetType === assetType))
      .map(({ everyDays = null, everyKm, ...rule }) => ({
        ...rule,
        everyDays,
        everyDistance: everyKm ? inShopUnit(everyKm) : null,
      }));
    return [...own, ...defaults];
  }

  /** With no tasks, the type goes back to Bayline's rules. */
  async set(
    tx: Tx,
    type: string,
    tasks: { name: string; everyDays?: number | null; everyDistance?: number | null }[],
  ): Promise<Rule[]> {
    const endless = tasks.find(({ everyDays, everyDistance }) => !everyDays && !everyDistance);
    if (endless)
      throw new DomainError(
        'VALIDATION_ERROR',
        `${endless.name} needs a number of days or a distance.`,
      );
    const assetType = type.toLowerCase();
    await tx.db.maintenanceRule.deleteMany({ where: { assetType } });
    await tx.db.maintenanceRule.createMany({ data: tasks.map((task) => ({ ...task, assetType })) });
    tx.record({
      action: 'maintenance.rules_set',
      summary: `Set the maintenance of each ${assetType}`,
      details: { tasks },
    });
    return this.list(tx);
  }
}

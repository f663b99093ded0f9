import { Injectable } from '@nestjs/common';
import { type Asset, type OdometerReading } from '../../generated/prisma/client.js';
import { type Tx } from '../../platform/index.js';

@Injectable()
export class OdometersService {
  /** A reading that goes backwards is kept and flagged, since the earlier one may be the typo. Gives warnings. */
  async record(tx: Tx, asset: Asset, reading: number | null | undefined): Promise<string[]> {
    if (typeof reading !== 'number' || reading === asset.odometer) return [];
    const last = asset.odometer ?? 0;
    const wentBackwards = reading < last;
    await tx.db.odometerReading.create({
      data: { assetId: asset.id, reading, wentBackwards, createdAt: tx.now },
    });
    await tx.db.asset.update({ where: { id: asset.id }, data: { odometer: reading } });
    return wentBackwards
      ? [`The odometer went backwards from ${last.toLocaleString('en-US')}, so check it.`]
      : [];
  }

  ofAssets(tx: Tx, assetIds: string[]): Promise<OdometerReading[]> {
    return tx.db.odometerReading.findMany({
      where: { assetId: { in: assetIds } },
      orderBy: { id: 'desc' },
    });
  }
}

import type { Part } from '../../../generated/prisma/client.js';
import type { Session } from './session.js';
import { keyOf, nameKey, StagedTable, type Stored } from './staged-table.js';

export type StagedPart = Stored &
  Pick<Part, 'brand' | 'partNumber'> &
  Partial<Omit<Part, 'shopId' | 'reorderPoint' | 'reorderQuantity'>> & {
    reorderPoint?: number;
    reorderQuantity?: number;
  };

export type PartClues = Partial<Omit<StagedPart, 'id'>> & { partNumber: string };

const NO_BRAND = 'Unbranded';

/** The catalog. Two brands may use one number, and punctuation is no difference. */
export class StagedParts {
  readonly table = new StagedTable<StagedPart>({
    table: 'Part',
    noun: 'part',
    keysOf: ({ brand, partNumber }) => [
      keyOf('=', brand, partNumber),
      keyOf(nameKey(brand), nameKey(partNumber)),
      nameKey(partNumber),
    ],
  });

  static async load(session: Session): Promise<StagedParts> {
    const staged = new StagedParts();
    await staged.table.load(
      session.pages(async (db, window) => {
        const parts = await db.part.findMany({ ...window, omit: { shopId: true } });
        return parts.map((part) => ({
          ...part,
          reorderPoint: part.reorderPoint?.toNumber(),
          reorderQuantity: part.reorderQuantity?.toNumber(),
        }));
      }),
    );
    return staged;
  }

  find({ brand, partNumber }: PartClues): StagedPart | undefined {
    const number = nameKey(partNumber);
    const keys = [
      keyOf('=', brand ?? NO_BRAND, partNumber),
      keyOf(nameKey(brand ?? NO_BRAND), number),
      !brand && number,
    ];
    return this.table.find(keys, 'partNumber');
  }

  add(clues: PartClues, row?: number): StagedPart {
    const {
      brand = NO_BRAND,
      name = clues.partNumber,
      category = 'other',
      quality = 'standard',
      condition = 'new',
      warrantyMonths = 0,
      coreChargeCents = 0,
    } = clues;
    return this.table.add(
      { ...clues, brand, name, category, quality, condition, warrantyMonths, coreChargeCents },
      {},
      row,
    );
  }
}

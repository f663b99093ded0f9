import { z } from 'zod';
import { CustomerTools, Database, Tool, type Caller } from '../../platform/index.js';
import { text } from '../../platform/validation/fields.js';
import { PreparedOutput, speakPrepared, type Prepared } from '../confirmations/index.js';
import { CARES, LOOKS } from './case.tools.js';
import { PartOffersService, type PartOffers } from './part-offers.service.js';
import { PartOrdersService } from './part-orders.service.js';
import { MyParts, ownAssetField } from './triage.schemas.js';
import { speakMyParts } from './triage.speech.js';

const Need = z.object({
  caseId: text().optional().describe('By default, the latest case that needs a part'),
  asset: ownAssetField,
  category: text().optional().describe('For a part that no case calls for, such as a filter'),
});
const Order = Need.extend({
  part: text()
    .optional()
    .describe('From find_parts: its partId, its name, or its place in the list, from 1'),
});

@CustomerTools()
export class PartTools {
  constructor(
    private readonly database: Database,
    private readonly offers: PartOffersService,
    private readonly orders: PartOrdersService,
  ) {}

  @Tool({
    ...LOOKS,
    name: 'find_parts',
    title: 'Parts that fit',
    description:
      "Lists the parts for a diagnosed case, or of a kind, that fit the customer's model, with the full price and the day each would reach the shop.",
    card: 'my-parts',
    input: Need,
    output: MyParts,
    speech: speakMyParts,
  })
  find(caller: Caller, need: z.output<typeof Need>): Promise<PartOffers> {
    return this.database.transact(caller, (tx) => this.offers.find(tx, need));
  }

  @Tool({
    ...CARES,
    effect: 'prepare',
    name: 'order_part',
    title: 'Order a part',
    description:
      'Quotes one part. Read the summary back; confirm_transaction then commits the customer to paying for it.',
    card: 'confirmation',
    input: Order,
    output: PreparedOutput.omit({ workOrderNumber: true }),
    speech: speakPrepared,
  })
  order(caller: Caller, { part, ...need }: z.output<typeof Order>): Promise<Prepared> {
    return this.database.transact(caller, (tx) => this.orders.prepare(tx, need, part));
  }
}

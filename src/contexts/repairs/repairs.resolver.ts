import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Allow, type Caller, CurrentCaller, Database } from '../../platform/index.js';
import { type Prepared, PreparedType } from '../confirmations/index.js';
import { CancellationService } from './cancellation.service.js';
import { OrderAndScheduleService } from './order-and-schedule.service.js';
import { CancelWorkOrderInput, PurchaseAndScheduleInput } from './repairs.graphql.js';

@Resolver()
export class RepairsResolver {
  constructor(
    private readonly database: Database,

    private readonly orderAndSchedule: OrderAndScheduleService,
    private readonly cancellation: CancellationService,
  ) {}

  @Mutation(() => PreparedType)
  @Allow('orders:place')
  preparePurchaseAndSchedule(
    @CurrentCaller() caller: Caller,
    @Args('input') input: PurchaseAndScheduleInput,
  ): Promise<Prepared> {
    return this.orderAndSchedule.prepare(caller, input.workOrderId, { ...input, bay: input.bayId });
  }

  @Mutation(() => PreparedType)
  @Allow('work-orders:manage')
  prepareWorkOrderCancellation(
    @CurrentCaller() caller: Caller,
    @Args('input') input: CancelWorkOrderInput,
  ): Promise<Prepared> {
    return this.database.transact(caller, (tx) =>
      this.cancellation.prepare(tx, input.workOrderId, input.reason),
    );
  }
}

import { Args, Mutation, Resolver } from '@nestjs/graphql';
import { Allow, type Caller, CurrentCaller, Database, IdArg } from '../../platform/index.js';
import { type Prepared, PreparedType } from '../confirmations/index.js';
import { WorkOrderType, type WorkOrderView } from '../work-orders/index.js';
import { CancellationService } from './cancellation.service.js';
import { OrderAndScheduleService } from './order-and-schedule.service.js';
import { ProgressService } from './progress.service.js';
import { CancelWorkOrderInput, PurchaseAndScheduleInput } from './repairs.graphql.js';

@Resolver()
export class RepairsResolver {
  constructor(
    private readonly database: Database,
    private readonly progress: ProgressService,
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

  @Mutation(() => WorkOrderType, { description: 'Also reopens a completed job' })
  @Allow('work-orders:write')
  startWorkOrder(@CurrentCaller() caller: Caller, @IdArg() id: string): Promise<WorkOrderView> {
    return this.database.transact(caller, (tx) => this.progress.advance(tx, id, 'in_progress'));
  }

  @Mutation(() => WorkOrderType)
  @Allow('work-orders:write')
  completeWorkOrder(@CurrentCaller() caller: Caller, @IdArg() id: string): Promise<WorkOrderView> {
    return this.database.transact(caller, (tx) => this.progress.advance(tx, id, 'completed'));
  }
}

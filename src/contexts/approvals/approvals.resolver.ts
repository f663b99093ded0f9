import { Args, ID, Mutation, Parent, ResolveField, Resolver } from '@nestjs/graphql';
import type {
  ApprovalLink,
  Authorization,
  Message,
  WorkOrder,
} from '../../generated/prisma/client.js';
import {
  Allow,
  type Caller,
  CurrentCaller,
  Database,
  IdArg,
  type Loader,
  Loaders,
} from '../../platform/index.js';
import { type Prepared, PreparedType } from '../confirmations/index.js';
import { MessageType } from '../messaging/index.js';
import { WorkOrderType } from '../work-orders/index.js';
import { ApprovalLinksService } from './approval-links.service.js';
import {
  ApprovalLinkType,
  ApprovalType,
  AuthorizationType,
  CustomerDecisionInput,
  IssuedApprovalLinkType,
} from './approvals.graphql.js';
import { ApprovalsService } from './approvals.service.js';
import type { Approval } from './consent.js';
import { ConsentsService } from './consents.service.js';
import { DecisionsService } from './decisions.service.js';

@Resolver(() => WorkOrderType)
export class ApprovalsResolver {
  private readonly loadApproval: Loader<Approval | undefined>;
  private readonly loadAuthorizations: Loader<Authorization[]>;
  private readonly loadLinks: Loader<ApprovalLink[]>;

  constructor(
    private readonly database: Database,
    private readonly approvals: ApprovalsService,
    private readonly decisions: DecisionsService,
    private readonly links: ApprovalLinksService,
    consents: ConsentsService,
    loaders: Loaders,
  ) {
    this.loadApproval = loaders.one(
      (tx, ids) => consents.ofWorkOrders(tx, ids),
      (approval) => approval.workOrderId,
    );
    this.loadAuthorizations = loaders.many(
      (tx, ids) => consents.authorizationsOf(tx, ids),
      (record) => record.workOrderId,
    );
    this.loadLinks = loaders.many(
      (tx, ids) => links.working(tx, ids),
      (link) => link.workOrderId,
    );
  }

  @Mutation(() => MessageType, { description: 'Gives the message, with its true state' })
  @Allow('estimates:write')
  async requestCustomerApproval(
    @CurrentCaller() caller: Caller,
    @IdArg('workOrderId') workOrderId: string,
  ): Promise<Message> {
    const { delivery } = await this.database.transact(caller, (tx) =>
      this.approvals.request(tx, workOrderId),
    );
    return delivery;
  }

  // Whoever holds the link can answer for the customer, so making one takes the same permission.
  @Mutation(() => ApprovalLinkType, { description: 'Asks for approval, and sends nothing' })
  @Allow('consent:record')
  createApprovalLink(
    @CurrentCaller() caller: Caller,
    @IdArg('workOrderId') workOrderId: string,
  ): Promise<ApprovalLinkType> {
    return this.database.transact(caller, (tx) => this.approvals.handOverLink(tx, workOrderId));
  }

  @Mutation(() => ID, { description: 'An answer that was already given through it stands' })
  @Allow('estimates:write')
  async revokeApprovalLink(@CurrentCaller() caller: Caller, @IdArg() id: string): Promise<string> {
    await this.database.transact(caller, (tx) => this.links.revoke(tx, id));
    return id;
  }

  @Mutation(() => PreparedType)
  @Allow('consent:record')
  prepareCustomerDecision(
    @CurrentCaller() caller: Caller,
    @Args('input') input: CustomerDecisionInput,
  ): Promise<Prepared> {
    return this.database.transact(caller, (tx) =>
      this.decisions.prepare(tx, input.workOrderId, input),
    );
  }

  @ResolveField(() => ApprovalType)
  @Allow('work-orders:read')
  approval(
    @CurrentCaller() caller: Caller,
    @Parent() workOrder: WorkOrder,
  ): Promise<Approval | undefined> {
    return this.loadApproval(caller, workOrder.id);
  }

  @ResolveField(() => [IssuedApprovalLinkType], { description: 'Those that work now' })
  @Allow('work-orders:read')
  approvalLinks(
    @CurrentCaller() caller: Caller,
    @Parent() workOrder: WorkOrder,
  ): Promise<ApprovalLink[]> {
    return this.loadLinks(caller, workOrder.id);
  }

  @ResolveField(() => [AuthorizationType])
  @Allow('work-orders:read')
  authorizations(
    @CurrentCaller() caller: Caller,
    @Parent() workOrder: WorkOrder,
  ): Promise<Authorization[]> {
    return this.loadAuthorizations(caller, workOrder.id);
  }
}

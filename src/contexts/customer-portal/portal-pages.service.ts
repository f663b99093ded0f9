import { Injectable } from '@nestjs/common';
import type { ApprovalLink } from '../../generated/prisma/client.js';
import { DomainError, type Tx } from '../../platform/index.js';
import { ApprovalsService } from '../approvals/index.js';
import { EstimatesService } from '../estimates/index.js';
import { OutboxService } from '../messaging/index.js';
import { WorkOrderFinder, type WorkOrderView } from '../work-orders/index.js';
import { MyRepairsService } from './my-repairs.service.js';
import { speakEachJob, speakMyRepair } from './my-repairs.speech.js';
import { saySuperseded } from './online-decisions.service.js';
import { EstimateSheet, LinkPage, RepairPage } from './portal.schemas.js';

/** What each page of the portal shows, parsed to its schema. */
@Injectable()
export class PortalPagesService {
  constructor(
    private readonly finder: WorkOrderFinder,
    private readonly repairs: MyRepairsService,
    private readonly estimates: EstimatesService,
    private readonly approvals: ApprovalsService,
    private readonly outbox: OutboxService,
  ) {}

  async repair(tx: Tx, repair: WorkOrderView): Promise<RepairPage> {
    const summary = await this.repairs.get(tx, repair.number);
    const messages = await this.outbox.ofWorkOrders(tx, [repair.id]);
    return RepairPage.parse({
      ...summary,
      shop: tx.shop,
      estimate: summary.estimate && (await this.estimate(tx, repair)),
      messages: messages
        .filter(({ customerId }) => customerId === tx.caller.id)
        .map((message) => ({ ...message, fromShop: message.status !== 'received' })),
      speech: speakMyRepair(summary, tx),
    });
  }

  async link(tx: Tx, link: ApprovalLink): Promise<LinkPage> {
    const repair = await this.finder.find(tx, link.workOrderId);
    const problem = await this.problemWith(tx, link, repair);
    const content = problem ? { problem } : { estimate: await this.estimate(tx, repair) };
    return LinkPage.parse({ shop: tx.shop, ...content });
  }

  /** The repair that a link opens, for as long as it works. */
  async repairBehind(tx: Tx, link: ApprovalLink): Promise<WorkOrderView> {
    const repair = await this.finder.find(tx, link.workOrderId);
    const problem = await this.problemWith(tx, link, repair);
    if (problem) throw new DomainError('INVALID_STATE', problem);
    return repair;
  }

  private async problemWith(
    tx: Tx,
    link: ApprovalLink,
    repair: WorkOrderView,
  ): Promise<string | undefined> {
    const { name } = tx.shop;
    if (repair.stage === 'cancelled') {
      return `This repair was cancelled, so there is nothing to approve. If that is a surprise, call ${name}.`;
    }
    if ((await this.estimates.latest(tx, repair.id))?.id !== link.estimateId) {
      return saySuperseded(tx);
    }
    return link.expiresAt <= tx.now
      ? `This link has expired. Ask ${name} to send you a new one.`
      : undefined;
  }

  private async estimate(tx: Tx, repair: WorkOrderView): Promise<EstimateSheet> {
    const estimate = await this.repairs.estimate(tx, repair.number);
    const isWaiting = estimate.jobs.some((job) => job.consent === 'pending');
    return EstimateSheet.parse({
      ...estimate,
      canDecide: isWaiting && !estimate.beingRevised && !repair.closedAt,
      decisions: await this.approvals.authorizationsOf(tx, [repair.id]),
      speech: speakEachJob(estimate, tx),
    });
  }
}

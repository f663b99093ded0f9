import { Injectable } from '@nestjs/common';
import type { z } from 'zod';
import {
  DomainError,
  mapPage,
  type Page,
  type PageRequest,
  paginate,
  type Tx,
} from '../../platform/index.js';
import { ConsentsService } from '../approvals/index.js';
import { EstimatesService } from '../estimates/index.js';
import { AppointmentsService } from '../scheduling/index.js';
import { findWorkOrders, type WorkOrderView } from '../work-orders/index.js';
import { MyEstimate, MyRepair, MyRepairSummary } from './my-repairs.schemas.js';

/** A customer's own repairs. The customer is whoever the credential says, and every result is parsed to its schema. */
@Injectable()
export class MyRepairsService {
  constructor(
    private readonly estimates: EstimatesService,
    private readonly consents: ConsentsService,
    private readonly appointments: AppointmentsService,
  ) {}

  async list(tx: Tx, page: PageRequest): Promise<Page<z.output<typeof MyRepairSummary>>> {
    const repairs = await paginate(page, (window) =>
      findWorkOrders(tx, { customerId: tx.caller.id }, window),
    );
    return mapPage(repairs, (repair) =>
      MyRepairSummary.parse({ ...repair, repairNumber: repair.number }),
    );
  }

  async get(tx: Tx, repairNumber: string): Promise<z.output<typeof MyRepair>> {
    const repair = await this.own(tx, repairNumber);
    const estimate = await this.sharedEstimate(tx, repair);
    const appointments = await this.appointments.ofWorkOrders(tx, [repair.id]);
    return MyRepair.parse({
      ...repair,
      repairNumber: repair.number,
      estimate: estimate ?? null,
      appointments: appointments.filter(({ status }) => status === 'booked'),
      currency: tx.shop.currency,
    });
  }

  async estimate(tx: Tx, repairNumber: string): Promise<z.output<typeof MyEstimate>> {
    const repair = await this.own(tx, repairNumber);
    const estimate = await this.sharedEstimate(tx, repair);
    if (estimate) return estimate;
    throw new DomainError(
      'ESTIMATE_NOT_READY',
      `The estimate for your ${repair.assetName} isn't ready yet. The shop will be in touch when it is.`,
    );
  }

  /** Someone else's repair and a missing one get the same answer. */
  async own(tx: Tx, repairNumber: string): Promise<WorkOrderView> {
    const [repair] = await findWorkOrders(tx, {
      customerId: tx.caller.id,
      number: repairNumber.replace(/^#/, ''),
    });
    if (repair) return repair;
    throw new DomainError(
      'NOT_FOUND',
      "I couldn't find that repair on your account. Ask me to list your repairs.",
    );
  }

  private async sharedEstimate(
    tx: Tx,
    repair: WorkOrderView,
  ): Promise<z.output<typeof MyEstimate> | undefined> {
    const estimate = await this.consents.sharedEstimate(tx, repair.id);
    if (!estimate) return undefined;

    const approval = await this.consents.of(tx, estimate);
    const latest = await this.estimates.latest(tx, repair.id);
    return MyEstimate.parse({
      ...estimate,
      ...approval,
      approvalStatus: approval.status,
      beingRevised: latest?.id !== estimate.id,
      repairNumber: repair.number,
      assetName: repair.assetName,
      currency: tx.shop.currency,
    });
  }
}

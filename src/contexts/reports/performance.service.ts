import { Injectable } from '@nestjs/common';
import { type Tx } from '../../platform/index.js';
import { sum } from '../../platform/money/cents.js';
import { hoursOf, toHundredths } from '../floor/index.js';
import { during, type Period } from './period.js';

export interface DecidedJob {
  workOrderNumber: string;
  jobName: string;
  amountCents: number;
  approved: boolean;
  decidedAt: Date;
}

export interface ApprovalRate {
  approvedCents: number;
  declinedCents: number;
  /** Of the value that was decided. Null when none was. */
  percent: number | null;
  items: DecidedJob[];
}

export interface TechnicianWork {
  workOrderNumber: string;
  billedHours: number;
  clockedHours: number;
}

export interface Efficiency extends Omit<TechnicianWork, 'workOrderNumber'> {
  technicianName: string;
  /** Billed over clocked, on the work that was clocked. Null when none was. */
  percent: number | null;
  items: TechnicianWork[];
}

@Injectable()
export class PerformanceService {
  /** Each job counts once, by its last decision in the period. */
  async approvalRate(tx: Tx, period: Period): Promise<ApprovalRate> {
    const decisions = await tx.db.jobConsent.findMany({
      where: {
        createdAt: during(period, tx.shop),
        state: { not: 'pending' },
        amountCents: { gt: 0 },
      },
      include: { workOrder: { select: { number: true } } },
      orderBy: { sequence: 'asc' },
    });
    const items = [
      ...new Map(decisions.map((decision) => [decision.jobKey, decision])).values(),
    ].map(({ workOrder, jobName, amountCents, state, createdAt }) => ({
      workOrderNumber: workOrder.number,
      jobName,
      amountCents,
      approved: state === 'approved',
      decidedAt: createdAt,
    }));
    const valueOf = (approved: boolean): number =>
      sum(items.filter((job) => job.approved === approved).map((job) => job.amountCents));
    const [approvedCents, declinedCents] = [valueOf(true), valueOf(false)];
    return {
      approvedCents,
      declinedCents,
      percent: percentage(approvedCents, approvedCents + declinedCents),
      items,
    };
  }

  /** An invoice's hours are shared by time clocked. With no clock, they go to the assigned technician. */
  async efficiency(tx: Tx, period: Period): Promise<Efficiency[]> {
    const invoices = await tx.db.invoice.findMany({
      where: { issuedAt: during(period, tx.shop), voiding: null },
      select: {
        laborHours: true,
        workOrder: { select: { number: true, technicianId: true, timeEntries: true } },
      },
    });
    const staff = await tx.db.staffMember.findMany({ orderBy: { name: 'asc' } });
    const work = new Map<string | null, TechnicianWork[]>(staff.map(({ id }) => [id, []]));
    for (const {
      laborHours,
      workOrder: { number, technicianId, timeEntries },
    } of invoices) {
      const allClocked = hoursOf(timeEntries, tx.now);
      for (const staffId of allClocked > 0
        ? new Set(timeEntries.map((entry) => entry.staffId))
        : [technicianId]) {
        const clockedHours = hoursOf(
          timeEntries.filter((entry) => entry.staffId === staffId),
          tx.now,
        );
        const share = allClocked > 0 ? clockedHours / allClocked : 1;
        work.get(staffId)?.push({
          workOrderNumber: number,
          clockedHours,
          billedHours: toHundredths(laborHours.toNumber() * share),
        });
      }
    }
    return staff
      .map(({ id, name }) => efficiencyOf(name, work.get(id) ?? []))
      .filter(({ items }) => items.length > 0);
  }
}

function efficiencyOf(technicianName: string, items: TechnicianWork[]): Efficiency {
  const billed = (some: TechnicianWork[]): number =>
    toHundredths(sum(some.map(({ billedHours }) => billedHours)));
  const clockedHours = toHundredths(sum(items.map((item) => item.clockedHours)));
  return {
    technicianName,
    items,
    clockedHours,
    billedHours: billed(items),
    percent: percentage(billed(items.filter((item) => item.clockedHours > 0)), clockedHours),
  };
}

export function percentage(part: number, whole: number): number | null {
  return whole > 0 ? Math.round((100 * part) / whole) : null;
}

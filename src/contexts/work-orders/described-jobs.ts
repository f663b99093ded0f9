import { Prisma } from '../../generated/prisma/client.js';
import { mayBeDescribed, siftRows } from '../../platform/database/spoken-names.js';
import type { Tx } from '../../platform/index.js';
import { describes } from '../../platform/speech/references.js';
import {
  describeOwnedAsset,
  mayDescribeAsset,
  nameOfAsset,
  OWNED_ASSET,
  type OwnedAsset,
} from '../assets/index.js';
import { EDITABLE_STAGES } from './life-cycle.js';
import { labelOfWorkOrder, visibleTo } from './work-order-view.js';

interface JobRow extends OwnedAsset {
  id: string;
  number: string;
  complaint: string;
}

const NUMBER = Prisma.sql`job.number`;
const COMPLAINT = Prisma.sql`job.complaint`;

const namesOf = (job: JobRow): string => `${describeOwnedAsset(job)} ${job.number}`;

/**
 * The jobs that some words could mean, with the active one first. Open jobs come before closed ones,
 * and the vehicle and its owner before the complaint.
 */
export async function describedJobs(
  tx: Tx,
  description: string,
  activeId: string | null,
): Promise<{ id: string; label: string }[]> {
  const isActive = Prisma.sql`job.id IS NOT DISTINCT FROM ${activeId}::uuid`;
  // The embedded database's driver can send an array of text, but not one of an enum.
  const isCurrent = Prisma.sql`(job.stage = ANY(${EDITABLE_STAGES}::text[]::"WorkOrderStage"[]) OR ${isActive})`;
  const search = (where: Prisma.Sql, wordsOf: (job: JobRow) => string): Promise<JobRow[]> =>
    siftRows<JobRow>(
      tx,
      Prisma.sql`
        SELECT job.id, job.number, job.complaint, ${OWNED_ASSET}
        FROM "WorkOrder" job
        JOIN "Asset" asset ON asset.id = job."assetId"
        JOIN "Customer" customer ON customer.id = job."customerId"
        WHERE ${where} ORDER BY ${isActive} DESC, job.id DESC`,
      async (jobs) =>
        (await onlyVisible(tx, jobs)).filter((job) => describes(description, wordsOf(job))),
    );
  const current = (...more: Prisma.Sql[]): Prisma.Sql =>
    Prisma.sql`${isCurrent} AND ${mayDescribeAsset(description, NUMBER, ...more)}`;
  const closed = (where: Prisma.Sql): Prisma.Sql => Prisma.sql`NOT ${isCurrent} AND ${where}`;

  let jobs = await search(current(), namesOf);
  if (jobs.length === 0) {
    // Mr Brown's old job is as likely as the one with brown fluid, so both are offered.
    const ownerIsNamed = mayBeDescribed(Prisma.sql`customer.name`, description);
    jobs = [
      ...(await search(current(COMPLAINT), (job) => `${namesOf(job)} ${job.complaint}`)),
      ...(await search(closed(ownerIsNamed), (job) => job.customerName)),
    ];
  }
  if (jobs.length === 0) jobs = await search(closed(onAssets(description)), namesOf);

  return jobs.map((job) => ({
    id: job.id,
    label: labelOfWorkOrder({
      number: job.number,
      assetName: nameOfAsset(job),
      customer: { name: job.customerName },
    }),
  }));
}

/** Reads each vehicle's words once, and not again for each of its visits. */
function onAssets(description: string): Prisma.Sql {
  return Prisma.sql`job."assetId" IN (
    SELECT asset.id FROM "Asset" asset JOIN "Customer" customer ON customer.id = asset."customerId"
    WHERE ${mayDescribeAsset(description)})`;
}

async function onlyVisible(tx: Tx, jobs: JobRow[]): Promise<JobRow[]> {
  const visible = visibleTo(tx.caller);
  if (jobs.length === 0 || Object.keys(visible).length === 0) return jobs;
  const where = { AND: [visible, { id: { in: jobs.map(({ id }) => id) } }] };
  const rows = await tx.db.workOrder.findMany({ where, select: { id: true } });
  const ids = new Set(rows.map(({ id }) => id));
  return jobs.filter(({ id }) => ids.has(id));
}

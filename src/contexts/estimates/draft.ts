// An estimate's content, and the edits that lead from one revision to the next.
import { randomUUID } from 'node:crypto';
import type { LineKind, PartCondition, Shop } from '../../generated/prisma/client.js';
import { DomainError } from '../../platform/index.js';
import { digestOf } from '../../platform/secrets/digests.js';
import { matchByName, onlyMatch, spellingKey } from '../../platform/speech/references.js';
import { markUp } from './pricing.js';

/** A job or a line keeps its id from revision to revision. */
export interface DraftLine {
  id: string;
  kind: LineKind;
  description: string;
  quantity: number;
  unitPriceCents: number;
  unitCostCents: number | null;
  shippingCents: number;
  condition: PartCondition | null;
  partId: string | null;
  supplierId: string | null;
  supplierSku: string | null;
}

export interface DraftJob {
  id: string;
  name: string;
  category: string | null;
  lines: DraftLine[];
}

export interface LineRequest {
  kind: LineKind;
  description: string;
  quantity?: number | null;
  hours?: number | null;
  unitCostCents?: number | null;
  unitPriceCents?: number | null;
  condition?: PartCondition | null;
}

/** Covers what a customer agrees to. The shop's cost and its choice of supplier are no part of that. */
export function contentHashOf({ name, lines }: DraftJob): string {
  const agreed = lines.map(
    ({ kind, description, quantity, unitPriceCents, shippingCents, condition, partId }) =>
      digestOf({ kind, description, quantity, unitPriceCents, shippingCents, condition, partId }),
  );
  return digestOf({ name, lines: agreed.sort() });
}

export function newLine(request: LineRequest, shop: Shop): DraftLine {
  const { kind, description } = request;
  if (request.hours && kind !== 'labor')
    throw invalid('Only labor has hours. Give a quantity instead.');
  const quantity = request.hours ?? request.quantity ?? (kind === 'labor' ? undefined : 1);
  if (!quantity) throw invalid('Labor needs its hours. Say how long it takes.');

  return {
    id: randomUUID(),
    kind,
    description,
    quantity,
    unitPriceCents: request.unitPriceCents ?? usualPrice(request, shop),
    unitCostCents: request.unitCostCents ?? null,
    shippingCents: 0,
    condition: kind === 'part' ? (request.condition ?? null) : null,
    partId: null,
    supplierId: null,
    supplierSku: null,
  };
}

export function newJob(name: string, category: string | null = null): DraftJob {
  return { id: randomUUID(), name, category, lines: [] };
}

/** The job that an id or a spoken name means, if there is one. */
export function findJob<Job extends DraftJob>(jobs: Job[], reference: string): Job | undefined {
  const byId = jobs.find((job) => job.id === reference);
  const matches = byId ? [byId] : matchByName(reference, jobs, (job) => job.name);
  return matches.length > 0 ? onlyMatch(matches, 'job', (job) => job.name) : undefined;
}

export function findJobOfCategory(jobs: DraftJob[], category: string): DraftJob | undefined {
  const names = [category, `${category}s`, `${category} replacement`, `replace ${category}`].map(
    spellingKey,
  );
  return (
    jobs.find((job) => job.category === category) ??
    jobs.find((job) => names.includes(spellingKey(job.name)))
  );
}

/** Replaces the item with the same id, or adds it at the end. */
export function put<Item extends { id: string }>(items: Item[], item: Item): Item[] {
  const isKnown = items.some(({ id }) => id === item.id);
  return isKnown ? items.map((other) => (other.id === item.id ? item : other)) : [...items, item];
}

function usualPrice({ kind, unitCostCents }: LineRequest, shop: Shop): number {
  if (kind === 'labor') {
    if (shop.laborRateCents !== null) return shop.laborRateCents;
    throw new DomainError(
      'INVALID_STATE',
      "The shop's labor rate isn't set. Have an administrator set it, or give an hourly price.",
    );
  }
  if (typeof unitCostCents === 'number' && kind === 'part')
    return markUp(unitCostCents, shop.partsMarkupPercent);
  if (typeof unitCostCents === 'number' && kind === 'sublet') return unitCostCents;
  throw invalid(
    kind === 'part'
      ? 'That part needs a cost or a price. Say what it comes to.'
      : `That ${kind} needs an amount. Give its price.`,
  );
}

function invalid(sentence: string): DomainError {
  return new DomainError('VALIDATION_ERROR', sentence);
}

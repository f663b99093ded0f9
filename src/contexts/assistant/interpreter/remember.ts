import { z } from 'zod';
import { needsConfirmation } from '../reply.js';
import type { Fields, ToolCall } from '../tool-call.js';
import type { Dialogue, Pending } from './dialogue.js';
import { frontDeskMemory } from './front-desk-memory.js';
import { normalise } from './hearing/normalise.js';
import type { Setting, ShopNames } from './setting.js';
import { offersIn } from './slots/offers.js';
import { partsIn } from './slots/parts.js';

const Findings = z.array(z.object({ text: z.string(), workOrderNumber: z.string() }));
const EstimateJobs = z.array(z.object({ name: z.string() }));
const Appointments = z.array(z.object({ start: z.string(), status: z.string() }));
const Listed = z.array(
  z.object({ workOrderNumber: z.string().optional(), repairNumber: z.string().optional() }),
);

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

function withJob(dialogue: Dialogue, data: Fields): Dialogue {
  const workOrder = textOf(data.workOrderNumber ?? data.repairNumber);
  if (!workOrder) return dialogue;
  if (workOrder === dialogue.workOrder) return { ...dialogue, isBetweenJobs: undefined };
  // Parts that were compared for one job must never land on another.
  return {
    ...dialogue,
    workOrder,
    isBetweenJobs: undefined,
    category: undefined,
    inspected: undefined,
    comparison: undefined,
  };
}

function withPending(dialogue: Dialogue, call: ToolCall, data: Fields): Dialogue {
  if (needsConfirmation(call)) {
    const pending: Pending = {
      token: String(data.confirmationToken),
      tool: call.tool,
      summary: call.speech,
      since: 'nothing',
    };
    return { ...dialogue, pending };
  }
  if (call.writes || !dialogue.pending) return { ...dialogue, pending: undefined };
  return { ...dialogue, pending: { ...dialogue.pending, since: 'other_requests' } };
}

function partNamedIn(findings: string[], names: ShopNames): string | undefined {
  return findings.flatMap((finding) => partsIn(normalise(finding), names))[0]?.category;
}

function learned(
  { tool, arguments: args }: ToolCall,
  data: Fields,
  dialogue: Dialogue,
  names: ShopNames,
): Dialogue {
  switch (tool) {
    case 'record_diagnostic':
      return { category: partNamedIn([String(args.finding)], names) ?? dialogue.category };
    case 'record_inspection_item':
      return { inspected: textOf(args.item) };
    case 'get_diagnostic_history': {
      const thisVisit = Findings.safeParse(data.items).data?.filter(
        (each) => each.workOrderNumber === dialogue.workOrder,
      );
      return {
        category:
          dialogue.category ?? partNamedIn(thisVisit?.map((each) => each.text) ?? [], names),
      };
    }
    case 'compare_parts':
      return {
        category: textOf(args.category),
        comparison: { filters: args, offers: offersIn(data.ranked) },
        listed: undefined,
      };
    case 'calculate_estimate':
    case 'create_estimate':
      return {
        comparison: dialogue.comparison && {
          ...dialogue.comparison,
          chosen: textOf(args.supplierSku),
          added: tool === 'create_estimate' || dialogue.comparison.added,
        },
      };
    case 'get_estimate':
      return { estimateJobs: EstimateJobs.safeParse(data.jobs).data };
    case 'get_job_status': {
      const booked = Appointments.safeParse(data.appointments).data?.filter(
        ({ status }) => status === 'booked',
      );
      return { bookedStarts: booked?.map(({ start }) => start) };
    }
    case 'get_invoice':
      return { balanceCents: z.number().positive().safeParse(data.balanceCents).data };
    case 'list_open_work_orders':
    case 'search_work_orders':
    case 'list_my_repairs': {
      const items = Listed.safeParse(data.items).data;
      return { listed: items?.flatMap((item) => item.workOrderNumber ?? item.repairNumber ?? []) };
    }
    case 'create_customer':
      return { customerId: textOf(data.id), assetId: undefined };
    case 'create_asset':
      return { assetId: textOf(data.id) };
    case 'create_work_order':
      return { customerId: undefined, assetId: undefined };
    default:
      return {};
  }
}

/** Folds a call into the dialogue, whether the interpreter or a model made it. */
export function remember(dialogue: Dialogue, call: ToolCall, setting: Setting): Dialogue {
  const data = call.result.data ?? {};
  const current = withPending(withJob(dialogue, data), call, data);
  if (call.tool === 'get_work_order' && call.arguments.workOrder && !call.result.ok)
    return { ...current, isBetweenJobs: true };
  if (!call.result.ok) return { ...current, ...frontDeskMemory(call, setting) };
  if (call.tool === 'reset_demo') return {};
  return {
    ...current,
    ...learned(call, data, current, setting.names),
    ...frontDeskMemory(call, setting),
  };
}

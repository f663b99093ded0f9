import { z } from 'zod';
import type { Fields, ToolCall, ToolRequest } from '../tool-call.js';
import type { Dialogue } from './dialogue.js';
import type { Setting } from './setting.js';
import { serviceCategoryIn } from './slots/service-category.js';

const Case = z.object({
  caseId: z.string(),
  status: z.string(),
  assetName: z.string().nullable(),
  step: z.object({ stepId: z.string() }).nullable(),
});
const Brief = z.object({ cases: z.array(Case) });
const Parts = z.object({
  assetName: z.string(),
  category: z.string(),
  items: z.array(z.object({ partId: z.string() })),
});
const Logged = z.object({
  request: z.object({ id: z.string() }),
  offeredSlot: z.object({ start: z.string() }).optional(),
});
const Identified = z.array(z.object({ id: z.string() }));

function idsIn(items: unknown): string[] | undefined {
  return Identified.safeParse(items).data?.map(({ id }) => id);
}

function reportOf(description: string, asset: unknown, setting: Setting): ToolRequest {
  const category = serviceCategoryIn(description, setting) ?? 'other';
  return { tool: 'log_service_request', arguments: { asset, category, description } };
}

function afterCase(data: Fields): Dialogue {
  const { caseId, status, step, assetName } = Case.parse(data);
  if (status === 'resolved' || status === 'escalated') return { care: undefined };
  return {
    care: { caseId, stepId: step?.stepId, assetName: assetName ?? '' },
    proposal: { tool: 'find_parts', arguments: { caseId } },
  };
}

function afterBrief(data: Fields): Dialogue {
  const { cases } = Brief.parse(data);
  const next =
    cases.find(({ status }) => status === 'verify_fix') ??
    cases.find(({ status }) => status === 'triage' || status === 'diagnosed');
  return { proposal: next && { tool: 'get_case', arguments: { caseId: next.caseId } } };
}

function afterParts(need: Fields, data: Fields, setting: Setting): Dialogue {
  const { assetName, category, items } = Parts.parse(data);
  const ids = items.map(({ partId }) => partId);
  const report = reportOf(`I need a ${category} for my ${assetName}.`, assetName, setting);
  return {
    myParts: { need, ids },
    proposal: ids[0] ? { tool: 'order_part', arguments: { ...need, part: ids[0] } } : report,
  };
}

function afterFault(data: Fields): Dialogue {
  const { request, offeredSlot } = Logged.parse(data);
  return {
    proposal: offeredSlot && {
      tool: 'book_service_slot',
      arguments: { request: request.id, start: offeredSlot.start },
    },
  };
}

function learned({ tool, arguments: args }: ToolCall, data: Fields, setting: Setting): Dialogue {
  switch (tool) {
    case 'start_repair_case':
    case 'report_step_result':
    case 'get_case':
      return { myParts: undefined, ...afterCase(data) };
    case 'get_my_brief':
      return afterBrief(data);
    case 'find_parts':
      return afterParts(args, data, setting);
    case 'list_my_repairs':
      return { myParts: undefined };
    case 'log_service_request':
      return afterFault(data);
    case 'request_roadside_assistance':
      return { owesLocation: !args.location && !data.safety };
    case 'get_product_specs':
    case 'check_availability': {
      const [only, another] = idsIn(data.variants) ?? [];
      return { variantId: another ? undefined : only };
    }
    case 'list_tasks':
    case 'analyze_priorities':
      return { taskIds: idsIn(data.items) };
    case 'create_follow_up_draft':
      return { draftIds: idsIn(data.drafts) };
    case 'get_run':
    case 'collect_report':
      return { draftIds: idsIn((data.result as Fields | null)?.drafts) };
    default:
      return {};
  }
}

/** A fault that no procedure covers can still go to the shop. */
function afterRefusal({ tool, arguments: args, result }: ToolCall, setting: Setting): Dialogue {
  const asset = tool === 'start_repair_case' && result.error?.details?.assetId;
  return asset ? { proposal: reportOf(String(args.symptom), asset, setting) } : {};
}

/** What a call about care, sales or tasks adds to the dialogue. A proposal stands only if it was asked aloud. */
export function frontDeskMemory(call: ToolCall, setting: Setting): Dialogue {
  const { data } = call.result;
  const memory = data ? learned(call, data, setting) : afterRefusal(call, setting);
  return call.speech.endsWith('?') ? memory : { ...memory, proposal: undefined };
}

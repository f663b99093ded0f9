import type { Fields, ToolRequest } from '../tool-call.js';
import type { Heard } from './heard.js';
import { type Offer } from './slots/offers.js';

export interface Candidate {
  id: string;
  label: string;
}

export interface Request {
  intent: string;
  heard: Heard;
  /** True once the person has said yes to this reading of their words. */
  agreed?: boolean;
}

/** What we asked, and what to do with the answer. `then` is the rest of the interrupted turn. */
export type Question = { then: Heard[] } & (
  | { kind: 'detail'; request: Request; detail: string; prefix?: string }
  | { kind: 'reference'; call: ToolRequest; argument: string; candidates: Candidate[] }
  | { kind: 'reading'; heard: Heard; intents: string[] }
);

export interface Pending {
  token: string;
  /** The tool that prepared it. */
  tool: string;
  summary: string;
  /** What has passed since it was read back. */
  since: 'nothing' | 'talk' | 'other_requests';
}

/** What a conversation remembers between turns, as plain JSON. */
export interface Dialogue {
  workOrder?: string;
  /** The job last asked for didn't open, so the person no longer means the one before it. */
  isBetweenJobs?: boolean;

  category?: string;
  /** The inspection item last recorded. */
  inspected?: string;
  comparison?: { filters: Fields; offers: Offer[]; chosen?: string; added?: boolean };
  /** These three are looked up afresh for each request that needs them. */
  estimateJobs?: { name: string }[];
  bookedStarts?: string[];
  balanceCents?: number;
  listed?: string[];
  customerId?: string;
  assetId?: string;
  /** The guided case under way, and the step that it waits on. */
  care?: { caseId: string; stepId?: string; assetName: string };
  /** The parts last shown to a customer, and the arguments that found them. */
  myParts?: { need: Fields; ids: string[] };
  /** True when a stranded customer has just been asked where they are. */
  owesLocation?: boolean;
  variantId?: string;
  taskIds?: string[];
  draftIds?: string[];
  /** What a tool has just offered to do next, on a yes. */
  proposal?: ToolRequest;
  pending?: Pending;
  question?: Question;
  last?: Request;
}

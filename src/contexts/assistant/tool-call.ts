import type { Tools } from '../../tool-types.js';

export type Fields = Record<string, unknown>;

export type ToolName = keyof Tools;
export type Write = {
  [Tool in ToolName]: Tools[Tool]['writes'] extends true ? Tool : never;
}[ToolName];
export type Arguments<Tool extends ToolName> = Tools[Tool]['arguments'];
export type Result<Tool extends ToolName> = Tools[Tool]['result'];

export interface Envelope {
  ok: boolean;
  data?: Fields;
  error?: {
    code: string;
    message: string;
    retryable: boolean;
    recovery: string[];
    details?: Fields;
  };
}

export interface ToolRequest {
  tool: string;
  arguments: Fields;
}

export interface ToolCall extends ToolRequest {
  result: Envelope;
  speech: string;
  durationMs: number;
  /** False for a tool that only reads. */
  writes: boolean;
  /** The MCP Apps resource that shows this result. */
  card?: string;
}

/** A request that the compiler holds to the tool's own schema. */
export function call<Tool extends ToolName>(tool: Tool, args: Arguments<Tool>): ToolRequest {
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  return { tool, arguments: Object.fromEntries(given) };
}

export type CallTool = (request: ToolRequest) => Promise<ToolCall>;

export interface OfferedTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema: Fields;
  writes: boolean;
}

export type Fields = Record<string, unknown>;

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

export type CallTool = (request: ToolRequest) => Promise<ToolCall>;

export interface OfferedTool {
  name: string;
  title?: string;
  description?: string;
  inputSchema: Fields;
  writes: boolean;
}

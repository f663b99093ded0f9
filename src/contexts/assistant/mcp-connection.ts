import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import {
  StreamableHTTPClientTransport,
  StreamableHTTPError,
} from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { type CallToolResult, ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { VERSION } from '../../platform/config/package.js';
import type { Envelope, OfferedTool, ToolCall, ToolRequest } from './tool-call.js';

const REFUSALS: Record<number, [code: string, message: string]> = {
  401: ['UNAUTHENTICATED', 'Your sign-in has ended. Sign in again.'],
  429: ['RATE_LIMITED', 'That is too many requests for now. Try again in a minute.'],
};
const NO_ANSWER = [
  'INTERNAL_ERROR',
  "I got no answer to that, so I can't say whether it was done. Check before you try again.",
] as const;

function failed(error: unknown): { result: Envelope; speech: string } {
  const refusal = error instanceof StreamableHTTPError ? REFUSALS[error.code ?? 0] : undefined;
  const [code, message] = refusal ?? NO_ANSWER;
  return {
    result: {
      ok: false,
      error: { code, message, retryable: code === 'RATE_LIMITED', recovery: [] },
    },
    speech: message,
  };
}

function answered({
  structuredContent,
  content: [first],
  _meta,
}: CallToolResult): Pick<ToolCall, 'result' | 'speech' | 'card'> {
  return {
    result: structuredContent as unknown as Envelope,
    speech: first?.type === 'text' ? first.text : '',
    card: (_meta?.ui as { resourceUri?: string } | undefined)?.resourceUri,
  };
}

/** The official client over HTTP, holding one caller's credential. The assistant has no other way in. */
export class McpConnection {
  private constructor(
    private readonly client: Client,
    readonly tools: OfferedTool[],
  ) {}

  static async open(url: URL, authorization: string): Promise<McpConnection> {
    const client = new Client({ name: 'bayline-assistant', version: VERSION });
    await client.connect(
      new StreamableHTTPClientTransport(url, { requestInit: { headers: { authorization } } }),
    );
    // `listTools` would compile a validator for every output, which the server has already checked.
    const { tools } = await client.request({ method: 'tools/list' }, ListToolsResultSchema);
    const offered = tools.map(({ name, title, description, inputSchema, annotations }) => ({
      name,
      title,
      description,
      inputSchema,
      writes: !annotations?.readOnlyHint,
    }));
    return new McpConnection(client, offered);
  }

  get instructions(): string | undefined {
    return this.client.getInstructions();
  }

  tool(name: string): OfferedTool | undefined {
    return this.tools.find((tool) => tool.name === name);
  }

  /** Never throws: a turn that has already changed something must still be told and stored. */
  async call(request: ToolRequest): Promise<ToolCall> {
    const started = performance.now();
    const outcome = await this.client
      .callTool({ name: request.tool, arguments: request.arguments })
      .then((result) => answered(result as CallToolResult), failed);
    const writes = this.tool(request.tool)?.writes ?? true;
    return { ...request, ...outcome, writes, durationMs: Math.round(performance.now() - started) };
  }
}

import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

export interface Call {
  tool: string;
  arguments: Record<string, unknown>;
  result: { ok: boolean; data?: Record<string, unknown> };
  speech: string;
  durationMs: number;
  card?: string;
}

export interface Turn {
  text: string;
  speech: string;
  interpreter: string;
  calls: Call[];
  durationMs: number;
  startsOver?: boolean;
}

export interface Welcome {
  name: string;
  shop: { name: string; locale: string; timeZone: string; isDemo: boolean };
  mcpPath: string;
  cardsUrl: string;
  examples: string[];
  offersGuidedRun: boolean;
}

/** The assistant's routes and the caller's MCP endpoint, under one bearer token. */
export class AssistantClient {
  private mcp?: Promise<Client>;
  private readonly cards = new Map<string, string>();

  constructor(private readonly token: () => Promise<string>) {}

  welcome(): Promise<Welcome> {
    return this.request('GET', 'welcome');
  }

  async turns(conversationId: string): Promise<Turn[]> {
    const { turns } = await this.request<{ turns: Turn[] }>(
      'GET',
      `conversations/${conversationId}`,
    );
    return turns;
  }

  say(conversationId: string, text: string): Promise<Turn> {
    return this.request('POST', 'turns', { conversationId, text });
  }

  press(conversationId: string, tool: string, args: Call['arguments']): Promise<Turn> {
    return this.request('POST', 'presses', { conversationId, tool, arguments: args });
  }

  async cardHtml(mcpPath: string, uri: string): Promise<string> {
    const kept = this.cards.get(uri);
    if (kept) return kept;

    this.mcp ??= this.connect(mcpPath);
    const [document] = (await (await this.mcp).readResource({ uri })).contents;
    if (!document || !('text' in document)) throw new Error('The card has no document.');
    this.cards.set(uri, document.text);
    return document.text;
  }

  private async connect(mcpPath: string): Promise<Client> {
    const client = new Client({ name: 'bayline-voice', version: '1' });
    const transport = new StreamableHTTPClientTransport(new URL(mcpPath, location.href), {
      authProvider: { token: this.token },
    });
    await client.connect(transport).catch((error: unknown) => {
      this.mcp = undefined;
      throw error;
    });
    return client;
  }

  private async request<Reply>(method: string, path: string, body?: object): Promise<Reply> {
    const response = await fetch(`/assistant/${path}`, {
      method,
      headers: {
        authorization: `Bearer ${await this.token()}`,
        'content-type': 'application/json',
      },
      body: body && JSON.stringify(body),
    }).catch(() => {
      throw new Error("I can't reach the shop's server, so I can't say whether that was done.");
    });
    const reply = (await response.json()) as Reply & { error?: { message: string } };
    if (reply.error) throw new Error(reply.error.message);
    return reply;
  }
}

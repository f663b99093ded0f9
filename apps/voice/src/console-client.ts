import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { AssistantClient } from '../../ui/assistant/index.js';

/** Also reads the cards, from the caller's MCP endpoint. */
export class ConsoleClient extends AssistantClient {
  private mcp?: Promise<Client>;
  private readonly cards = new Map<string, string>();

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
}

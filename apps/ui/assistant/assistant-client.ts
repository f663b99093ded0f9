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
  /** Reads that only filled in a detail. */
  lookUps?: Call[];
  /** The writes that a yes will make. */
  readBack?: Pick<Call, 'tool' | 'arguments'>[];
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
  notice?: { text: string; inProgress: boolean };
}

/** Whether the reply has read something back, which a yes will carry out. */
export function awaitsYesOrNo({ readBack, calls }: Turn): boolean {
  return readBack !== undefined || calls.at(-1)?.result.data?.requiresConfirmation === true;
}

/** The assistant's routes, under one bearer token. */
export class AssistantClient {
  constructor(protected readonly token: () => Promise<string>) {}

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

  say(conversationId: string, text: string, workOrder?: string): Promise<Turn> {
    return this.request('POST', 'turns', { conversationId, text, workOrder });
  }

  press(conversationId: string, tool: string, args: Call['arguments']): Promise<Turn> {
    return this.request('POST', 'presses', { conversationId, tool, arguments: args });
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

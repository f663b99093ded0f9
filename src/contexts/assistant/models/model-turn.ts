import {
  dynamicTool,
  generateText,
  jsonSchema,
  type ModelMessage,
  stepCountIs,
  type ToolSet,
} from 'ai';
import type { NamedModel } from '../../../platform/models/model-settings.js';
import type { Exchange } from '../interpreter/exchange.js';
import { shopNow } from '../interpreter/slots/when.js';
import { needsConfirmation, replyFor } from '../reply.js';
import type { Fields, OfferedTool, ToolCall } from '../tool-call.js';
import { isGrounded } from './grounding.js';
import { permittedWrites } from './permitted-writes.js';

export interface Prompt {
  words: string;
  history: { text: string; speech: string }[];
  tools: OfferedTool[];
  /** The server's own instructions to hosts. */
  instructions?: string;
}

const MOST_STEPS = 6;
const MOST_CALLS = 10;
/** These stand for a person's own decision, so no model is offered them. */
const FOR_PEOPLE_ONLY = new Set([
  'confirm_transaction',
  'cancel_transaction',
  'simulate_customer_approval',
  'reset_demo',
]);

function withoutTokens({ speech, result }: ToolCall): string {
  return JSON.stringify({ speech, result }, (key, value: unknown) =>
    /token/i.test(key) ? undefined : value,
  );
}

function systemText({ instructions }: Prompt, { setting, dialogue }: Exchange): string {
  const offers = dialogue.comparison?.offers.map((offer) => offer.sku).join(', ');
  return [
    instructions,
    'You cannot confirm or cancel. After a tool that requires confirmation, stop: the person answers next.',
    'Reply in one or two spoken sentences. If a detail is missing, ask one short question.',
    `In the shop it is ${shopNow(setting).toFormat("cccc yyyy-MM-dd'T'HH:mmZZ")} (${setting.timeZone}).`,
    dialogue.workOrder && `The work order last discussed is ${dialogue.workOrder}.`,
    dialogue.care?.stepId && `Case ${dialogue.care.caseId} waits on step ${dialogue.care.stepId}.`,
    offers &&
      `Its last comparison had ${JSON.stringify(dialogue.comparison?.filters)} and listed ${offers}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** Runs a model's calls one at a time, and none after its deadline or after a read-back. */
class ModelCalls {
  readonly made: ToolCall[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly exchange: Exchange,
    private readonly deadline: AbortSignal,
  ) {}

  get finished(): boolean {
    return (
      this.deadline.aborted || this.made.length >= MOST_CALLS || this.made.some(needsConfirmation)
    );
  }

  run(tool: string, args: Fields): Promise<string> {
    const outcome = this.queue.then(async () => {
      if (this.finished) return 'Not run: this turn is over.';
      const same = (call: ToolCall): boolean =>
        call.writes &&
        call.tool === tool &&
        JSON.stringify(call.arguments) === JSON.stringify(args);
      const repeated = this.made.find(same);
      if (repeated) return withoutTokens(repeated);

      const call = await this.exchange.call({ tool, arguments: args });
      this.made.push(call);
      return withoutTokens(call);
    });
    this.queue = outcome.catch(() => undefined);
    return outcome;
  }

  /** A call that was under way at the deadline must be known before anything else is tried. */
  async settled(): Promise<void> {
    await this.queue;
  }
}

function toolsFor({ tools, words }: Prompt, exchange: Exchange, calls: ModelCalls): ToolSet {
  const mayWrite = permittedWrites(words, exchange);
  const offered = tools.filter(
    (tool) => !FOR_PEOPLE_ONLY.has(tool.name) && (!tool.writes || mayWrite(tool.name)),
  );
  return Object.fromEntries(
    offered.map(({ name, description, inputSchema }) => [
      name,
      dynamicTool({
        description,
        inputSchema: jsonSchema(inputSchema),
        execute: (args) => calls.run(name, args as Fields),
      }),
    ]),
  );
}

/** One model's attempt at a turn. It throws if the model gave nothing that can be used. */
export async function modelTurn(
  { model }: NamedModel,
  prompt: Prompt,
  exchange: Exchange,
  deadline: AbortSignal,
): Promise<string> {
  const calls = new ModelCalls(exchange, deadline);
  const history = prompt.history.flatMap(({ text, speech }): ModelMessage[] => [
    { role: 'user', content: text },
    { role: 'assistant', content: speech },
  ]);
  const { text } = await generateText({
    model,
    system: systemText(prompt, exchange),
    messages: [...history, { role: 'user', content: prompt.words }],
    tools: toolsFor(prompt, exchange, calls),
    stopWhen: [stepCountIs(MOST_STEPS), () => calls.finished],
    maxRetries: 0,
    abortSignal: deadline,
  }).finally(() => calls.settled());

  const reply = text.trim();
  const useful = calls.made.filter((call) => call.result.error?.code !== 'VALIDATION_ERROR');
  if (useful.length === 0) {
    if (reply.endsWith('?') && isGrounded(reply, [])) return reply;
    throw new Error('It neither used a tool nor asked a question');
  }
  // Changes, refusals and read-backs are always told in the tools' own words.
  const onlyRead = useful.every((call) => call.result.ok && !call.writes);
  return onlyRead && isGrounded(reply, useful) ? reply : replyFor(useful);
}

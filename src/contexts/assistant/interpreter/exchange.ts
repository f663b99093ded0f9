import { isDeepStrictEqual } from 'node:util';
import type { CallTool, Fields, ToolCall, ToolRequest } from '../tool-call.js';
import { type Dialogue } from './dialogue.js';
import { remember } from './remember.js';
import type { Setting } from './setting.js';

function withoutBlanks(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));
}

/** One turn in progress: the calls made so far, and the dialogue as they have left it. */
export class Exchange {
  readonly calls: ToolCall[] = [];
  /** Calls made only to fill a slot, which the reply doesn't speak of. */
  readonly lookUps = new Set<ToolCall>();

  constructor(
    public dialogue: Dialogue,
    readonly setting: Setting,
    private readonly callTool: CallTool,
  ) {}

  get spoken(): ToolCall[] {
    return this.calls.filter((call) => !this.lookUps.has(call));
  }

  get written(): ToolCall[] {
    return this.calls.filter((call) => call.writes && call.result.ok);
  }

  /** "Go with your pick and build the quote" asks for one thing twice. */
  hasWritten({ tool, arguments: args }: ToolRequest): boolean {
    return this.written.some(
      (call) =>
        call.tool === tool &&
        Object.entries(withoutBlanks(args)).every(
          ([name, value]) =>
            isDeepStrictEqual(value, call.arguments[name]) ||
            (name === 'workOrder' && value === call.result.data?.workOrderNumber),
        ),
    );
  }

  async call({ tool, arguments: args }: ToolRequest): Promise<ToolCall> {
    const call = await this.callTool({ tool, arguments: withoutBlanks(args) });
    this.calls.push(call);
    this.dialogue = remember(this.dialogue, call, this.setting);
    return call;
  }

  note(change: Dialogue): void {
    this.dialogue = { ...this.dialogue, ...change };
  }
}

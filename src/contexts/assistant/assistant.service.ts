import { Injectable } from '@nestjs/common';
import { DateTime } from 'luxon';
import { LIMITS } from '../../platform/config/limits.js';
import { Settings } from '../../platform/config/settings.js';
import { type Caller, Clock, Database, DomainError } from '../../platform/index.js';
import { Log } from '../../platform/logging/log.js';
import { ModelSettings } from '../../platform/models/model-settings.js';

import { withoutCardNumbers } from './card-numbers.js';
import { ConnectionsService, type Speaker } from './connections.service.js';
import { ConversationsService, type Turn } from './conversations.service.js';
import { Exchange } from './interpreter/exchange.js';
import type { Setting } from './interpreter/setting.js';
import type { McpConnection } from './mcp-connection.js';
import type { ToolRequest } from './tool-call.js';
import { type Answer, type Models, takeTurn } from './turn.js';
import { type Welcome, welcomeFor } from './welcome.js';

const TURNS_A_MODEL_SEES = 6;
const CHANGES_THE_NAMES = new Set([
  'create_work_order',
  'book_service_slot',
  'register_asset',
  'reset_demo',
]);

type Act = (
  exchange: Exchange,
  connection: McpConnection,
  history: Turn[],
) => Promise<Answer & { text: string }>;

@Injectable()
export class AssistantService {
  constructor(
    private readonly database: Database,
    private readonly conversations: ConversationsService,
    private readonly connections: ConnectionsService,
    private readonly modelSettings: ModelSettings,
    private readonly settings: Settings,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  async welcome(speaker: Speaker): Promise<Welcome> {
    const setting = await this.settingFor(speaker, await this.connections.connect(speaker));
    return welcomeFor(speaker.caller, setting, this.settings.cardsUrl);
  }

  say(speaker: Speaker, conversationId: string, spoken: string): Promise<Turn> {
    const words = withoutCardNumbers(spoken);
    return this.turn(
      speaker,
      conversationId,
      async (exchange, { tools, instructions }, history) => {
        const answer = await takeTurn(
          { words, history, tools, instructions },
          exchange,
          this.modelsFor(speaker.caller),
        );
        return { ...answer, text: words.slice(0, LIMITS.freeText) };
      },
    );
  }

  /** A card's button. It joins the conversation, so that voice can carry on from a touch. */
  press(speaker: Speaker, conversationId: string, request: ToolRequest): Promise<Turn> {
    return this.turn(speaker, conversationId, async (exchange, connection) => {
      const tool = connection.tool(request.tool);
      if (!tool)
        throw new DomainError('PERMISSION_DENIED', "You don't have permission to do that.");
      exchange.note({ question: undefined, proposal: undefined, last: undefined });
      const { speech } = await exchange.call(request);
      return { text: tool.title ?? tool.name, speech, interpreter: 'touch' };
    });
  }

  private async turn(speaker: Speaker, id: string, act: Act): Promise<Turn> {
    const started = performance.now();
    const { caller } = speaker;
    // Only a model reads the earlier turns.
    const lastTurns = this.modelSettings.models.length > 0 ? TURNS_A_MODEL_SEES : 0;
    const { dialogue, turns } = await this.database.transact(caller, (tx) =>
      this.conversations.load(tx, id, lastTurns),
    );
    const connection = await this.connections.connect(speaker);
    const setting = await this.settingFor(speaker, connection);

    const exchange = new Exchange(dialogue, setting, (request) => connection.call(request));
    const answer = await act(exchange, connection, turns);
    if (exchange.written.some((call) => CHANGES_THE_NAMES.has(call.tool)))
      this.connections.forgetNames(speaker);

    const turn = {
      ...answer,
      calls: exchange.calls,
      durationMs: Math.round(performance.now() - started),
    };
    await this.database
      .transact(caller, (tx) =>
        answer.startsOver
          ? this.conversations.clear(tx, id)
          : this.conversations.append(tx, id, turn, exchange.dialogue),
      )
      // The tools have acted, so the person must hear what happened even if it can't be kept.
      .catch((error: unknown) => this.log.failure('a conversation was not stored', error));
    return turn;
  }

  private async settingFor(speaker: Speaker, connection: McpConnection): Promise<Setting> {
    const { timeZone, country, serviceCategories } = speaker.caller.shop;
    const names = await this.connections.shopNames(speaker, connection);
    return {
      now: this.clock.now(),
      timeZone,
      country,
      names,
      serviceCategories,
      givesWarranty: (speaker.caller.shop.warrantyTerms as unknown[]).length > 0,
      isCustomer: speaker.caller.kind !== 'staff',
      tools: connection.tools.map((tool) => tool.name),
    };
  }

  private modelsFor(caller: Caller): Models {
    return {
      ...this.modelSettings,
      inTime: (attempt) => this.clock.within(this.modelSettings.deadlineMs, attempt),
      spendTurn: () => this.spendModelTurn(caller),
      // A provider's error may quote the prompt, so only its kind is logged.
      onFailure: ({ name }, error) =>
        this.log.warn(`${name} gave no answer: ${(error as Error).name}`),
    };
  }

  private spendModelTurn(caller: Caller): Promise<boolean> {
    return this.database.transact(caller, async (tx) => {
      const key = {
        shopId: tx.shop.id,
        day: DateTime.fromJSDate(tx.now, { zone: tx.shop.timeZone }).toFormat('yyyy-MM-dd'),
      };
      const { turns } = await tx.db.modelUse.upsert({
        where: { shopId_day: key },
        create: { ...key, turns: 1 },
        update: { turns: { increment: 1 } },
      });
      return turns <= this.modelSettings.dailyTurns;
    });
  }
}

import { Args, Query, Resolver } from '@nestjs/graphql';
import { Allow, type Caller, CurrentCaller, Database, type Page } from '../../platform/index.js';
import { LedgerArgs, LedgerCheckType, LedgerPage } from './audit.graphql.js';
import { type LedgerCheck, type LedgerLine, LedgerService } from './ledger.service.js';

@Resolver()
export class AuditResolver {
  constructor(
    private readonly database: Database,
    private readonly ledger: LedgerService,
  ) {}

  @Query(() => LedgerPage, { description: 'Newest first' })
  @Allow('ledger:read')
  ledgerEntries(
    @CurrentCaller() caller: Caller,
    @Args() page: LedgerArgs,
  ): Promise<Page<LedgerLine>> {
    return this.database.transact(caller, (tx) => this.ledger.list(tx, page));
  }

  @Query(() => LedgerCheckType, { description: 'Recomputes the whole chain' })
  @Allow('ledger:read')
  verifyLedger(@CurrentCaller() caller: Caller): Promise<LedgerCheck> {
    return this.database.transact(caller, (tx) => this.ledger.verify(tx));
  }
}

import { Injectable, type OnModuleInit } from '@nestjs/common';
import { ApiTokensService, type Holder, StaffService } from '../../contexts/identity/index.js';
import { BrowserSessions } from '../../contexts/sign-in/index.js';
import type { Audience } from '../../platform/access/endpoints.js';
import { type Caller, Database } from '../../platform/index.js';
import { sayTerm } from '../../platform/speech/phrases.js';

export interface Persona {
  persona: string;
  /** A visitor has a token for the console, and nothing to sign in to. */
  audience: Audience | 'visitor';
  name: string;
  role: string;
  shop: string;
}

/** The public tokens that stand for a person. Those that no demo shop has issued are left out. */
const PERSONAS = [
  'demo-technician',
  'demo-advisor',
  'demo-manager',
  'demo-admin',
  'demo-customer',
  'demo-visitor',
  'demo-home-advisor',
  'demo-home-manager',
  'demo-home-customer',
  'demo-ev-manager',
  'demo-ev-admin',
  'demo-ev-customer',
  'demo-ev-visitor',
];

/** A one-click session's cookie is the persona's token, so it outlasts a reset and a jump of the clock. */
@Injectable()
export class PersonasService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly tokens: ApiTokensService,
    private readonly staff: StaffService,
    private readonly browsers: BrowserSessions,
  ) {}

  onModuleInit(): void {
    this.browsers.useStandingSessions((token) => this.holderOf(token));
  }

  async list(): Promise<Persona[]> {
    const personas: Persona[] = [];
    for (const persona of PERSONAS) {
      const caller = await this.tokens.callerOf(persona);
      if (!caller) continue;
      const audience =
        caller.kind === 'staff' || caller.kind === 'visitor' ? caller.kind : 'customer';
      personas.push({
        persona,
        audience,
        name: caller.name,
        role: await this.roleOf(caller),
        shop: caller.shop.name,
      });
    }
    return personas;
  }

  /** `relink` undoes an unlinking that someone tried out. */
  async holderOf(persona: string, relink = false): Promise<Holder | undefined> {
    const caller = PERSONAS.includes(persona) ? await this.tokens.callerOf(persona) : undefined;
    if (!caller || caller.kind === 'visitor') return undefined;
    if (caller.kind === 'staff') return { staffId: caller.id };

    return this.database.transact(caller, async (tx) => {
      const key = { shopId: tx.shop.id, provider: 'email' as const, subject: persona };
      const link = { customerId: caller.id, pairedAt: tx.now };
      const known = relink ? null : await tx.db.customerLogin.findFirst({ where: key });
      const login =
        known ??
        (await tx.db.customerLogin.upsert({
          where: { shopId_provider_subject: key },
          create: { ...key, ...link, label: caller.name },
          update: link,
        }));
      return { loginId: login.id };
    });
  }

  private async roleOf(caller: Caller): Promise<string> {
    if (caller.kind !== 'staff') return caller.kind;
    const { roles } = await this.database.transact(caller, (tx) => this.staff.get(tx, caller.id));
    return roles.map(sayTerm).join(' and ');
  }
}

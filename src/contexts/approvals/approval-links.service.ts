import { Injectable } from '@nestjs/common';
import type { ApprovalLink } from '../../generated/prisma/client.js';
import { after } from '../../platform/clock/shop-time.js';
import { Settings } from '../../platform/config/settings.js';
import { type Caller, Database, DomainError, type Tx } from '../../platform/index.js';
import { newToken, sha256 } from '../../platform/secrets/digests.js';
import type { EstimateView } from '../estimates/index.js';
import { CallersService, customerCaller } from '../identity/index.js';

export interface NewLink {
  url: string;
  tokenHash: string;
  expiresAt: Date;
}

/** Links that let a customer with no account answer one revision of one estimate. */
@Injectable()
export class ApprovalLinksService {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly callers: CallersService,
  ) {}

  /** It opens nothing until it is stored. The token is in the fragment, which reaches no server's log. */
  mint(tx: Tx): NewLink {
    const token = newToken('ok');
    return {
      url: `${this.settings.publicUrl}/portal/approve#token=${token}`,
      tokenHash: sha256(token),
      expiresAt: after(tx.now, { days: tx.shop.approvalValidDays }),
    };
  }

  /** `contact` says where the link went, for the record of consent. */
  async store(tx: Tx, link: NewLink, estimate: EstimateView, contact: string): Promise<void> {
    const { tokenHash, expiresAt } = link;
    await tx.db.approvalLink.create({
      data: {
        tokenHash,
        expiresAt,
        contact,
        estimateId: estimate.id,
        workOrderId: estimate.workOrderId,
      },
    });
  }

  /** The link, even an expired one, and the customer for whom it speaks. */
  async holderOf(token: string): Promise<{ link: ApprovalLink; caller: Caller }> {
    const link = await this.database.unscoped.approvalLink.findUnique({
      where: { tokenHash: sha256(token) },
      include: { workOrder: { select: { customer: true } } },
    });
    const shop = link && (await this.callers.servedShop(link.shopId));
    if (link && shop) return { link, caller: customerCaller(link.workOrder.customer, shop) };

    throw new DomainError(
      'NOT_FOUND',
      "This link isn't complete. Open the whole link from your message, or ask the shop for a new one.",
    );
  }
}

import type { ReadResourceResult } from '@modelcontextprotocol/server';
import { applyDecorators } from '@nestjs/common';
import { Resource } from '@rekog/mcp-nest';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../platform/config/package.js';
import { Allow, CustomerTools, type Permission, StaffTools } from '../../../platform/index.js';
import { type Card, CARDS, cardUri } from '../../../platform/mcp/cards.js';

// Spelled out, because the package that names it is installed only for the build.
const RESOURCE_MIME_TYPE = 'text/html;profile=mcp-app';
const BUILT_CARDS = join(PACKAGE_ROOT, 'dist/cards/cards.html');
// Each card is one document that loads nothing and calls nowhere.
const META = { ui: { csp: { connectDomains: [], resourceDomains: [] }, prefersBorder: true } };

function CardResource(card: Card, permission: Permission): MethodDecorator {
  return applyDecorators(
    Allow(permission),
    Resource({
      uri: cardUri(card),
      name: `${card}-card`,
      title: CARDS[card],
      description: `${CARDS[card]}, as an MCP App`,
      mimeType: RESOURCE_MIME_TYPE,
      _meta: META,
    }),
  );
}

/** The cards share one build, since a button on one often leads to another. */
async function read(card: Card): Promise<ReadResourceResult> {
  const text = (await readFile(BUILT_CARDS, 'utf8')).replace(
    '<html ',
    `<html data-card="${card}" `,
  );
  return { contents: [{ uri: cardUri(card), mimeType: RESOURCE_MIME_TYPE, text, _meta: META }] };
}

@StaffTools()
export class StaffCards {
  @CardResource('work-order', 'shop:read')
  workOrder(): Promise<ReadResourceResult> {
    return read('work-order');
  }

  @CardResource('parts', 'shop:read')
  parts(): Promise<ReadResourceResult> {
    return read('parts');
  }

  @CardResource('estimate', 'shop:read')
  estimate(): Promise<ReadResourceResult> {
    return read('estimate');
  }

  @CardResource('confirmation', 'shop:read')
  confirmation(): Promise<ReadResourceResult> {
    return read('confirmation');
  }

  @CardResource('schedule', 'shop:read')
  schedule(): Promise<ReadResourceResult> {
    return read('schedule');
  }

  @CardResource('briefing', 'shop:read') briefing(): Promise<ReadResourceResult> {
    return read('briefing');
  }

  @CardResource('run', 'shop:read') run(): Promise<ReadResourceResult> {
    return read('run');
  }
}

@CustomerTools()
export class CustomerCards {
  @CardResource('repair', 'storefront:read')
  repair(): Promise<ReadResourceResult> {
    return read('repair');
  }

  @CardResource('brief', 'storefront:read') brief(): Promise<ReadResourceResult> {
    return read('brief');
  }

  @CardResource('case', 'storefront:read') repairCase(): Promise<ReadResourceResult> {
    return read('case');
  }

  @CardResource('my-parts', 'storefront:read') myParts(): Promise<ReadResourceResult> {
    return read('my-parts');
  }

  @CardResource('request', 'storefront:read') request(): Promise<ReadResourceResult> {
    return read('request');
  }

  @CardResource('showroom', 'storefront:read') showroom(): Promise<ReadResourceResult> {
    return read('showroom');
  }

  @CardResource('confirmation', 'storefront:read') confirmation(): Promise<ReadResourceResult> {
    return read('confirmation');
  }
}

import { All, Controller, Req, Res } from '@nestjs/common';
import type { Request, Response } from 'express';
import { Allow } from '../access/access-rule.js';
import type { Caller } from '../access/caller.js';
import { CurrentCaller } from '../access/request-of.js';
import { McpEndpoints } from './mcp-endpoints.js';

/** Owning the routes lets the guard answer 401, which is what starts account linking. */
@Controller()
export class McpHttpController {
  constructor(private readonly endpoints: McpEndpoints) {}

  @All('mcp')
  @Allow('shop:read')
  staff(
    @CurrentCaller() caller: Caller,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    return this.endpoints.serve('staff', caller, request, response);
  }

  @All('customer/mcp')
  @Allow('storefront:read')
  customer(
    @CurrentCaller() caller: Caller,
    @Req() request: Request,
    @Res() response: Response,
  ): Promise<void> {
    return this.endpoints.serve('customer', caller, request, response);
  }
}

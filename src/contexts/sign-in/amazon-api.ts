import { Injectable } from '@nestjs/common';
import { Settings } from '../../platform/config/settings.js';
import { DomainError } from '../../platform/index.js';
import { OutboundClient, type OutboundRequest } from '../../platform/outbound/outbound-client.js';
import type { Identity } from './customer-logins.service.js';

export interface AmazonCredentials {
  clientId: string;
  clientSecret: string;
}

type Answer = Partial<
  Record<'access_token' | 'error' | 'aud' | 'user_id' | 'email' | 'name', string>
>;

const DEADLINE_MS = 8_000;

/** Login with Amazon is plain OAuth 2, so nothing in a token says whom it was issued to. */
@Injectable()
export class AmazonApi {
  readonly authorizeUrl: string;
  readonly tokenUrl: string;
  readonly returnUrl: string;
  private readonly apiUrl: string;

  constructor(
    settings: Settings,
    private readonly outbound: OutboundClient,
  ) {
    this.apiUrl = settings.amazonUrl ?? 'https://api.amazon.com';
    this.authorizeUrl = new URL('/ap/oa', settings.amazonUrl ?? 'https://www.amazon.com').href;
    this.tokenUrl = new URL('/auth/o2/token', this.apiUrl).href;
    this.returnUrl = `${settings.publicUrl}/auth/customer/amazon/return`;
  }

  exchange(
    { clientId, clientSecret }: AmazonCredentials,
    parameters: Record<string, string>,
  ): Promise<Answer> {
    const form = {
      grant_type: 'authorization_code',
      redirect_uri: this.returnUrl,
      client_id: clientId,
      client_secret: clientSecret,
      ...parameters,
    };
    return this.ask(this.tokenUrl, {
      method: 'POST',
      headers: { 'content-type': 'application/x-www-form-urlencoded' },
      body: new URLSearchParams(form).toString(),
    });
  }

  async identityOf({ clientId }: AmazonCredentials, accessToken: string): Promise<Identity> {
    // Or any other site that someone signed in to with Amazon could replay their token here.
    const { aud } = await this.ask(
      `/auth/o2/tokeninfo?access_token=${encodeURIComponent(accessToken)}`,
    );
    if (aud !== clientId)
      throw new DomainError('UNAUTHENTICATED', 'Amazon issued that token to another site.');

    const profile = await this.ask('/user/profile', {
      headers: { authorization: `Bearer ${accessToken}` },
    });
    if (!profile.user_id)
      throw new DomainError('UNAUTHENTICATED', "Amazon didn't say who signed in.");
    return {
      provider: 'amazon',
      subject: profile.user_id,
      label: profile.email ?? profile.name ?? 'An Amazon account',
    };
  }

  private async ask(path: string, request: Partial<OutboundRequest> = {}): Promise<Answer> {
    const url = new URL(path, this.apiUrl).href;
    const { body } = await this.outbound.send({ ...request, url, deadlineMs: DEADLINE_MS });
    return JSON.parse(body.toString()) as Answer;
  }
}

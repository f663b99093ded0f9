import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Settings } from '../config/settings.js';
import { Connection } from '../database/connection.js';
import { whereTheKeyIs } from '../secrets/key-file.js';
import { SecretBox } from '../secrets/secret-box.js';
import { keyOpens, sampleSecrets } from '../secrets/stored-secrets.js';
import { type HealthCheck, HealthChecks, type HealthFinding } from './health-checks.js';

@Injectable()
export class KeyCheck implements HealthCheck, OnModuleInit {
  readonly name = 'key';
  readonly title = 'Secret key';
  /** It can't change while the server runs. */
  private opensEverything?: boolean;

  constructor(
    private readonly settings: Settings,
    private readonly connection: Connection,
    private readonly secrets: SecretBox,
    private readonly checks: HealthChecks,
  ) {}

  onModuleInit(): void {
    this.checks.register(this);
  }

  async inspect(): Promise<HealthFinding> {
    const where = whereTheKeyIs(this.settings);
    if (!keyOpens(this.settings, this.secrets.seal(this.name))) {
      return {
        state: 'urgent',
        detail: `${where} has been removed or changed, so Bayline won't start again. Put it back from your copy.`,
      };
    }
    this.opensEverything ??= (await sampleSecrets(this.connection)).every((sealed) =>
      this.secrets.canOpen(sealed),
    );
    if (!this.opensEverything) {
      return {
        state: 'urgent',
        detail:
          'Some stored secrets were encrypted with an earlier key. To give them up, stop Bayline and run: bayline forget-secrets',
      };
    }
    return {
      state: 'good',
      detail: `It is in ${where}. No backup holds it, so keep a copy away from this machine.`,
    };
  }
}

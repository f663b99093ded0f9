import { Injectable, type OnModuleInit } from '@nestjs/common';
import { readFile, stat } from 'node:fs/promises';
import { z } from 'zod';
import { LIMITS } from '../../platform/config/limits.js';
import { explainFileError } from '../../platform/files/file-errors.js';
import { Clock, Database, DomainError } from '../../platform/index.js';
import { operatorIn } from '../../platform/operator/operator-caller.js';
import { OperatorCommands } from '../../platform/operator/operator-commands.js';
import { text } from '../../platform/validation/fields.js';
import { parseInput } from '../../platform/validation/parse-input.js';
import { exportCsv } from './exports.js';
import { ImportRequest } from './import-request.js';
import { ImportsService } from './imports.service.js';
import { EXPORT_KINDS } from './kind-names.js';
import { tooManyBytes } from './reading/sheet.js';
import { Session } from './staging/session.js';

const InShop = z.object({ shop: text().optional() });
const FromTerminal = InShop.extend({
  path: text(LIMITS.freeText),
  listAll: z.boolean().optional(),
});

const LISTED_IN_A_TERMINAL = 20;

/** What `bayline import` and `bayline export` run. */
@Injectable()
export class TransferCommands implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly commands: OperatorCommands,
    private readonly imports: ImportsService,
  ) {}

  onModuleInit(): void {
    this.commands.register('import', async (input, onProgress) => {
      const { shop, path, listAll } = parseInput(FromTerminal, input);
      const request = parseInput(ImportRequest, input);
      const listener = { mostListed: listAll ? Infinity : LISTED_IN_A_TERMINAL, onProgress };
      return this.imports.run(
        await operatorIn(this.database, shop),
        request,
        await readWithinLimit(path),
        listener,
      );
    });

    this.commands.register('export', async (input, send) => {
      const { shop, kind } = parseInput(InShop.extend({ kind: z.enum(EXPORT_KINDS) }), input);
      const session = new Session(
        this.database,
        await operatorIn(this.database, shop),
        this.clock.now(),
      );
      for await (const csv of exportCsv(session, kind)) send(csv);
    });
  }
}

async function readWithinLimit(path: string): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (!file.isFile()) throw new DomainError('VALIDATION_ERROR', `${path} isn't a file.`);
    if (file.size > LIMITS.importBytes) throw tooManyBytes();
    return await readFile(path);
  } catch (error) {
    throw explainFileError(error, path);
  }
}

import { register } from 'node:module';
import { TestEnvironment } from 'jest-environment-node';
import 'reflect-metadata';

register('./typescript-hooks.js', import.meta.url);
process.setSourceMapsEnabled(true);

/** Gives tests a way to modules outside Jest's sandbox. See `share-modules.ts`. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    this.global.importOutsideSandbox = (specifier) => import(specifier);
    // So that a test and the server agree on the time, and on what the decorators recorded.
    Object.assign(this.global, { Date, Reflect });
    // Jest's stack traces know only its own source maps, and not the server's.
    Error.prepareStackTrace = undefined;
  }
}

import { type App, createApp, startServing } from '../create-app.js';
import type { Settings } from '../platform/config/settings.js';
import { DemoModule } from './demo.module.js';
import { DemoService } from './demo.service.js';

/** Seeds once; after that, the data survives a restart. */
export async function startDemo(settings: Settings, { seed = true } = {}): Promise<App> {
  const app = await createApp(settings, [DemoModule]);
  try {
    const demo = app.get(DemoService);
    const { isSeeded } = await demo.open();
    if (seed && !isSeeded) await demo.reset();
    await startServing(app, settings);
    return app;
  } catch (error) {
    await app.close();
    throw error;
  }
}

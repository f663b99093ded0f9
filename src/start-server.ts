import { type App, createApp, startServing } from './create-app.js';
import type { Settings } from './platform/config/settings.js';
import { Database } from './platform/index.js';

export interface RunningServer {
  app: App;
  /** What the operator needs to know now. */
  greeting: string;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const app = await createApp(settings);
  try {
    await startServing(app, settings);
    const lines = [`Bayline is serving at ${settings.publicUrl}`];
    if ((await app.get(Database).unscoped.shop.count({ where: { isDemo: false } })) === 0) {
      lines.push('There is no shop yet. Create one with: bayline setup --help');
    }
    return { app, greeting: lines.join('\n') };
  } catch (error) {
    await app.close();
    throw error;
  }
}

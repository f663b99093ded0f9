import { Settings } from '../config/settings.js';
import type { Connection } from './connection.js';
import { EmbeddedConnection } from './embedded-connection.js';
import { ServerConnection } from './server-connection.js';

export function openDatabase(settings: Settings): Promise<Connection> {
  return settings.databaseUrl
    ? ServerConnection.open(settings.databaseUrl, settings.preparedStatements)
    : EmbeddedConnection.open(settings.dataFolder);
}

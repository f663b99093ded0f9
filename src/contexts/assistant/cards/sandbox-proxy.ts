import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { Settings } from '../../../platform/config/settings.js';
import { DomainError } from '../../../platform/index.js';

// Loads the card that its host sends, then passes their messages on, as MCP Apps specifies.
const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="color-scheme" content="light dark">
<title>Card sandbox</title>
<style>html, body, iframe { width: 100%; height: 100%; margin: 0; border: 0; display: block }</style>
<iframe title="Card" sandbox="allow-scripts"></iframe>
<script>
  const card = document.querySelector('iframe');
  let host = '*';
  addEventListener('message', ({ source, origin, data }) => {
    if (source === card.contentWindow) return parent.postMessage(data, host);
    if (source !== parent) return;
    host = origin;
    if (data.method === 'ui/notifications/sandbox-resource-ready') card.srcdoc = data.params.html;
    else card.contentWindow.postMessage(data, '*');
  });
  parent.postMessage({ jsonrpc: '2.0', method: 'ui/notifications/sandbox-proxy-ready', params: {} }, host);
</script>
</html>`;

/** The second origin in which the console shows cards, so that a card can't reach the console's session. */
@Injectable()
export class SandboxProxy implements OnApplicationShutdown {
  private server?: Server;

  constructor(private readonly settings: Settings) {}

  async listen(): Promise<void> {
    const { host, port, publicUrl, cardsPort } = this.settings;
    // A card inherits this policy. Bayline's cards declare no outside address, so none is allowed.
    const policy = [
      "default-src 'none'",
      "script-src 'unsafe-inline'",
      "style-src 'unsafe-inline'",
      'img-src data:',
      "base-uri 'none'",
      "form-action 'none'",
      `frame-ancestors ${publicUrl} http://localhost:${port} http://127.0.0.1:${port}`,
    ];
    const headers = {
      'content-type': 'text/html; charset=utf-8',
      'content-security-policy': policy.join('; '),
    };
    this.server = createServer((_request, response) => response.writeHead(200, headers).end(PAGE));

    await once(this.server.listen(cardsPort, host), 'listening').catch(
      (error: NodeJS.ErrnoException) => {
        throw new DomainError(
          'INVALID_STATE',
          `Cards need port ${cardsPort}, which is PORT + 2 (${error.code}). Set another PORT.`,
        );
      },
    );
  }

  onApplicationShutdown(): void {
    this.server?.close();
    this.server?.closeAllConnections();
  }
}

import { useComputedColorScheme } from '@mantine/core';
import type { CallToolResult } from '@modelcontextprotocol/client';
import {
  AppBridge,
  type McpUiHostContext,
  PostMessageTransport,
} from '@modelcontextprotocol/ext-apps/app-bridge';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Call, Turn, Welcome } from '../../../ui/assistant/index.js';
import type { ConsoleClient } from '../console-client.js';
import classes from '../console.module.css';

interface Props {
  call: Call & { card: string };
  client: ConsoleClient;
  welcome: Welcome;
  onPress: (tool: string, args: Call['arguments']) => Promise<Turn | undefined>;
}

function toolResult({ speech, result, card }: Call): CallToolResult {
  return {
    content: [{ type: 'text', text: speech }],
    structuredContent: result,
    isError: !result.ok,
    _meta: card ? { ui: { resourceUri: card } } : undefined,
  };
}

/** Shows one result as an MCP App, through the sandbox proxy on its own origin. */
export function CardHost({ call, client, welcome, onPress }: Props): ReactNode {
  const frame = useRef<HTMLIFrameElement>(null);
  const bridge = useRef<AppBridge>(undefined);
  const [height, setHeight] = useState<number>();
  const [failed, setFailed] = useState(false);
  const theme = useComputedColorScheme('light');
  const { locale, timeZone } = welcome.shop;

  const press = useEffectEvent(onPress);
  const context = useEffectEvent((): McpUiHostContext => ({
    theme,
    locale,
    timeZone,
    displayMode: 'inline',
    availableDisplayModes: ['inline'],
  }));

  useEffect(() => {
    const proxy = frame.current;
    if (!proxy?.contentWindow) return undefined;

    const host = new AppBridge(
      null,
      { name: 'bayline-voice', version: '1' },
      { serverTools: {} },
      { hostContext: context() },
    );
    host.oncalltool = async ({ name, arguments: args = {} }) => {
      const made = (await press(name, args))?.calls[0];
      if (!made) throw new Error('That did not go through.');
      return toolResult(made);
    };
    host.addEventListener('sandboxready', () => {
      client
        .cardHtml(welcome.mcpPath, call.card)
        .then((html) => host.sendSandboxResourceReady({ html }))
        .catch(() => setFailed(true));
    });
    host.addEventListener('initialized', () => {
      bridge.current = host;
      void host
        .sendToolInput({ arguments: call.arguments })
        .then(() => host.sendToolResult(toolResult(call)));
    });
    host.addEventListener('sizechange', (size) => setHeight(size.height));

    // The bridge must be listening before the proxy loads and says that it is ready.
    void host
      .connect(new PostMessageTransport(proxy.contentWindow, proxy.contentWindow))
      .then(() => (proxy.src = welcome.cardsUrl));
    return () => {
      bridge.current = undefined;
      void host.close();
    };
  }, [call, client, welcome]);

  useEffect(() => bridge.current?.setHostContext(context()), [theme]);

  if (failed) return <p className={classes.placeholder}>The card could not be loaded.</p>;
  return (
    <iframe
      ref={frame}
      title="Result card"
      className={classes.card}
      style={{ height }}
      sandbox="allow-scripts allow-same-origin"
    />
  );
}

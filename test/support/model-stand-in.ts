import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/** Each provider's reply to a step, which is `{ text }` or `{ calls: [[tool, arguments], …] }`. */
const WIRE_FORMATS = {
  'chat/completions': ({ text, calls = [] }) => ({
    choices: [
      {
        finish_reason: text ? 'stop' : 'tool_calls',
        message: {
          role: 'assistant',
          content: text ?? null,
          tool_calls: calls.map(([name, args], at) => ({
            id: `call${at}`,
            type: 'function',
            function: { name, arguments: JSON.stringify(args) },
          })),
        },
      },
    ],
  }),
  converse: ({ text, calls = [] }) => ({
    stopReason: text ? 'end_turn' : 'tool_use',
    usage: { inputTokens: 1, outputTokens: 1, totalTokens: 2 },
    output: {
      message: {
        role: 'assistant',
        content: text
          ? [{ text }]
          : calls.map(([name, input], at) => ({
              toolUse: { toolUseId: `call${at}`, name, input },
            })),
      },
    },
  }),
  generateContent: ({ text, calls = [] }) => ({
    candidates: [
      {
        finishReason: 'STOP',
        content: {
          role: 'model',
          parts: text
            ? [{ text }]
            : calls.map(([name, args]) => ({ functionCall: { name, args } })),
        },
      },
    ],
  }),
};

/** A model server on loopback that plays a script. `'hang'` never answers; past the script it is down. */
export async function startModelStandIn() {
  let script = [];
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await json(request) });
    const step = script.shift();
    if (step === 'hang') return;
    const [, format] = Object.entries(WIRE_FORMATS).find(([path]) => request.url.endsWith(path));
    response.writeHead(step ? 200 : 503, { 'content-type': 'application/json' });
    response.end(step?.raw ?? JSON.stringify(step ? format(step) : {}));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    requests,
    /** Everything that it has been sent since the script began. */
    heard: () => JSON.stringify(requests.map((request) => request.body)),
    plays(...steps) {
      script = steps;
      requests.length = 0;
    },
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}

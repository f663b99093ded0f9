const ROUNDS = 30;
const TURNS = [
  'pull up r o eighteen forty two',
  'The alternator failed.',
  'Find compatible replacements under $300 that can arrive tomorrow.',
  'Which gives us the best margin without using the cheapest part?',
  'what would the second one come to',
  'Add it to the estimate and request approval.',
  "note customer states don't order the pump till friday",
  'is bay three open thursday afternoon no wait friday',
  'hey hand me the ten mil',
  'What happened with the Ford?',
];

async function addedBy(url, text, conversationId) {
  const started = performance.now();
  const response = await fetch(`${url}/assistant/turns`, {
    method: 'POST',
    headers: { authorization: 'Bearer demo-technician', 'content-type': 'application/json' },
    body: JSON.stringify({ text, conversationId }),
  });
  const { calls } = await response.json();
  const elapsed = performance.now() - started;
  if (!calls?.every((call) => call.result.ok)) throw new Error(`"${text}" was refused.`);
  return calls.reduce((left, call) => left - call.durationMs, elapsed);
}

/** A whole turn over HTTP, less its tool calls: sign-in, interpreting and storing. Cold turns count. */
export const assistantTurn = {
  name: 'What the assistant adds to a turn',
  targetMs: 50,
  async sample(url) {
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      for (const text of TURNS) times.push(await addedBy(url, text, `bench-${round}`));
    }
    return times;
  },
};

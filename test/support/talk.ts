import request from 'supertest';

/** One conversation with the assistant, through its real route. */
export class Talk {
  conversationId;

  constructor(readonly actor) {}

  async say(text, more = {}) {
    return this.post('turns', { text, ...more });
  }

  async press(tool, args) {
    return this.post('presses', { tool, arguments: args });
  }

  /** Says each in turn, and gives the last reply. */
  async sayAll(...texts) {
    let reply;
    for (const text of texts) reply = await this.say(text);
    return reply;
  }

  private async post(route, body) {
    const response = await request(this.actor.url)
      .post(`/assistant/${route}`)
      .auth(this.actor.token, { type: 'bearer' })
      .send({ ...body, conversationId: this.conversationId })
      .expect(200);
    this.conversationId = response.body.conversationId;
    return { ...response.body, tools: response.body.calls.map((call) => call.tool) };
  }
}

/** The demo repair, up to the point where the customer is asked. */
export const UP_TO_THE_ESTIMATE = [
  'Open work order 1842.',
  'The alternator failed.',
  'Find compatible replacements under $300 that can arrive tomorrow.',
  'Which gives us the best margin without using the cheapest part?',
  'Add it to the estimate and request approval.',
];

export const ORDER_AND_BOOK =
  'Order the alternator and schedule the truck in Bay 2 tomorrow morning.';

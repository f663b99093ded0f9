import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { eventually } from './eventually.js';

/** A real SMTP server on loopback. `replies` holds the codes with which to turn an address away, in order. */
export async function startMailServer() {
  const inbox = [];
  const replies = new Map();
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _session, done) {
      const responseCode = replies.get(address)?.shift();
      done(responseCode && Object.assign(new Error('Not now'), { responseCode }));
    },
    onData(stream, { envelope }, done) {
      simpleParser(stream).then((mail) => {
        inbox.push({ ...mail, recipients: envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));

  return {
    inbox,
    replies,
    env: {
      BAYLINE_SMTP_URL: `smtp://127.0.0.1:${server.server.address().port}`,
      BAYLINE_MAIL_FROM: 'shop@example.test',
    },
    /** Waits for the next mail to an address, and takes it out of the inbox. */
    take: (address) =>
      eventually(() => {
        const index = inbox.findIndex((mail) => mail.recipients.includes(address));
        if (index < 0) throw new Error(`No mail reached ${address}`);
        return inbox.splice(index, 1)[0];
      }),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}

/** The demo's kept mail, read in the same way. */
export function demoMail(url) {
  return {
    async take(address) {
      const { items } = await (await fetch(`${url}/demo/mail`)).json();
      const { body, link } = items.find(({ to }) => to === address);
      return { text: `${body} ${link}` };
    },
  };
}

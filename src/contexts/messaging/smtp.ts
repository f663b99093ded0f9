import { createTransport, type SendMailOptions } from 'nodemailer';
import type { Delivery } from './message-channel.js';

interface SmtpError {
  code?: string;
  responseCode?: number;
}

// Together well under the delivery job's expiry, so that a slow server isn't sent a message twice.
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** With one recipient, a refusal always rejects: there is no partial success to look for. */
export async function sendBySmtp(url: string, mail: SendMailOptions): Promise<Delivery> {
  const transport = createTransport({ url, ...TIMEOUTS });
  // The library's errors don't say how far it got. It reads the message only once the server asks for it.
  let wasHandedOver = false;
  transport.use('stream', ({ message }, done) => {
    message.processFunc((content) => content.once('end', () => (wasHandedOver = true)));
    done();
  });
  try {
    await transport.sendMail(mail);
    return { status: 'sent' };
  } catch (error) {
    return failureOf(error as SmtpError, wasHandedOver);
  }
}

/** The server's own words stay out: they can quote the message. */
function failureOf({ code, responseCode }: SmtpError, wasHandedOver: boolean): Delivery {
  const failed = (problem: string, retry: boolean): Delivery => ({
    status: 'failed',
    problem,
    retry,
  });
  if (code === 'EAUTH') return failed('the mail server refused the user name or password', true);
  if (!responseCode) {
    return wasHandedOver
      ? { status: 'unclear', problem: "the mail server didn't answer, so ask whether it arrived" }
      : failed("the mail server couldn't be reached, or its certificate isn't trusted", true);
  }
  if (responseCode < 500)
    return failed(`the mail server put it off with reply ${responseCode}`, true);
  return failed(`the mail server refused it with reply ${responseCode}`, false);
}

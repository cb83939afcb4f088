import { EventEmitter, once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { listenOnLoopback } from '@/cli/database/loopback';

const PATIENCE_MS = 45_000;

export interface Mail {
  to: string[];
  subject: string;
  text: string;
  html: string;
  /** Every address in the text, in order. */
  links: string[];
  /** The first six-digit number that stands alone. */
  code?: string;
}

export interface Mailbox {
  smtpUrl: string;
  received: Mail[];
  /** Waits for a mail to this address, whose subject or text matches. Each mail is handed out once. */
  waitFor(address: string, matching?: RegExp): Promise<Mail>;
  close(): Promise<void>;
}

/** A real SMTP server on loopback that keeps what it is sent. */
export async function openMailbox(): Promise<Mailbox> {
  const received: Mail[] = [];
  const handedOut = new Set<Mail>();
  const arrivals = new EventEmitter().setMaxListeners(0);
  const server = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, session, done) {
      simpleParser(stream).then(({ subject = '', text = '', html }) => {
        received.push({
          to: session.envelope.rcptTo.map(({ address }) => address.toLowerCase()),
          subject,
          text,
          html: html || '',
          links: text.match(/https?:\/\/[^\s<>]+/g) ?? [],
          code: /(?<!\S)\d{6}\b/.exec(text)?.[0],
        });
        arrivals.emit('mail');
        done();
      }, done);
    },
  });
  // An app that is killed resets its connections.
  server.on('error', () => undefined);

  return {
    smtpUrl: `smtp://127.0.0.1:${await listenOnLoopback(server.server)}`,
    received,
    async waitFor(address, matching = /./) {
      const find = () =>
        received.find(
          (mail) =>
            !handedOut.has(mail) &&
            mail.to.includes(address.toLowerCase()) &&
            matching.test(`${mail.subject}\n${mail.text}`),
        );
      const signal = AbortSignal.timeout(PATIENCE_MS);
      while (!find()) {
        await once(arrivals, 'mail', { signal }).catch(() => {
          throw new Error(`No mail to ${address} matched ${matching}.`);
        });
      }
      const mail = find() as Mail;
      handedOut.add(mail);
      return mail;
    },
    close: () => new Promise((closed) => server.close(closed)),
  };
}

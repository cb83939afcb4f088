import { createTransport } from 'nodemailer';
import { encodeWord } from 'nodemailer/lib/mime-funcs';
import { config } from './config';
import { saveMail, type OutgoingMail } from './mail-folder';

export interface MailTransport {
  /** Rejects with nodemailer's error. */
  send(mail: OutgoingMail): Promise<unknown>;
  close(): void;
}

/** The SMTP server, or without one the data folder. Nothing connects until the first mail. */
export function openMailTransport(connections: number): MailTransport {
  const { smtpUrl, mailFrom, appUrl } = config();
  if (!smtpUrl) return { send: saveMail, close: () => undefined };
  const smtp = createTransport({
    url: smtpUrl,
    // By itself nodemailer sends the password in the clear to a server that offers no STARTTLS.
    requireTLS: Boolean(new URL(smtpUrl).password),
    pool: true,
    maxConnections: connections,
    // The queue does the retrying.
    maxRequeues: 0,
    // nodemailer's own run to ten minutes, by when the mail would have been handed to another sender.
    dnsTimeout: 5000,
    connectionTimeout: 10_000,
    greetingTimeout: 10_000,
    socketTimeout: 20_000,
  });
  return {
    send: ({ id, to, subject, text, html, unsubscribeUrl }) =>
      smtp.sendMail({
        from: mailFrom,
        to: { name: '', address: to },
        // Left as it is, a team's name that looks like an encoded word would be decoded by the mail program.
        subject: subject.includes('=?') ? encodeWord(subject, 'B', 52) : subject,
        text,
        html,
        // The same on every try, so that a mailbox can tell a repeat.
        messageId: `<${id}@${new URL(appUrl).hostname}>`,
        headers: {
          'Auto-Submitted': 'auto-generated',
          ...(unsubscribeUrl && {
            'List-Unsubscribe': `<${unsubscribeUrl}>`,
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
      }),
    close: () => smtp.close(),
  };
}

import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { listenOnLoopback } from '@/cli/database/loopback';
import type { Scope } from './scope';

export interface MailServer {
  port: number;
  stop: () => Promise<void>;
}

/** A real SMTP server on loopback. */
export async function startMailServer(
  { defer }: Scope,
  port = 0,
  onMail?: (mail: { to: string; subject: string }) => void,
): Promise<MailServer> {
  const smtp = new SMTPServer({
    disabledCommands: ['AUTH', 'STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onData(stream, { envelope }, done) {
      text(stream).then((mail) => {
        const subject = /^Subject: (.*)\r$/m.exec(mail)?.[1] ?? '';
        for (const { address } of envelope.rcptTo) onMail?.({ to: address, subject });
        done();
      }, done);
    },
  });
  // An app that is killed resets its connections.
  smtp.on('error', () => undefined);
  let stopping: Promise<void> | undefined;
  const stop = (): Promise<void> => (stopping ??= new Promise((closed) => smtp.close(() => closed())));
  defer(stop);
  return { port: await listenOnLoopback(smtp.server, port), stop };
}

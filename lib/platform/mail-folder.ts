import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { currentTime } from './clock';
import { config } from './config';
import { log } from './log';

export interface OutgoingMail {
  id: string;
  to: string;
  /** One line. */
  subject: string;
  text: string;
  html: string;
  /** Set on optional mail. A mail program posts to it to unsubscribe. */
  unsubscribeUrl?: string;
}

export interface SavedMail extends Pick<OutgoingMail, 'id' | 'to' | 'subject' | 'text'> {
  sentAt: string;
}

const folder = (): string => path.join(config().dataDir, 'mail');

/** Stands in for a mail server: a text and an HTML file for each mail, and the text on the console. */
export async function saveMail({ id, to, subject, text, html, unsubscribeUrl }: OutgoingMail): Promise<void> {
  const sentAt = currentTime().toISOString();
  const file = path.join(folder(), `${sentAt.replaceAll(':', '-')}_${id}`);
  const message = `To: ${to}\nSubject: ${subject}\nDate: ${sentAt}\n\n${text}`;
  await mkdir(folder(), { recursive: true, mode: 0o700 });
  await writeFile(`${file}.html`, html);
  // Renamed into place, so that no reader finds half a mail.
  await writeFile(`${file}.part`, message);
  await rename(`${file}.part`, `${file}.txt`);
  // The sample campus's notices would bury the demo's address, and the demo has a page for them.
  if (!log().isLevelEnabled('warn') || (config().isDemo && unsubscribeUrl)) return;
  process.stderr.write(`\n--- Mail, saved and not sent, since SMTP_URL is not set ---\n${message}\n`);
}

/** Newest first. */
export async function readMailFolder(most: number): Promise<SavedMail[]> {
  await mkdir(folder(), { recursive: true, mode: 0o700 });
  const names = (await readdir(folder())).filter((name) => name.endsWith('.txt'));
  return Promise.all(
    names
      .sort()
      .reverse()
      .slice(0, most)
      .map(async (name) => {
        const message = await readFile(path.join(folder(), name), 'utf8');
        const [, to = '', subject = '', sentAt = '', text = message] =
          /^To: (.*)\nSubject: (.*)\nDate: (.*)\n\n([^]*)/.exec(message) ?? [];
        return { id: path.basename(name, '.txt'), to, subject, sentAt, text };
      }),
  );
}

import { print } from '@/cli/terminal';

interface Announcement {
  origin: string;
  /** Set under --lan: the address to use on this machine. */
  localOrigin?: string;
  isDemo: boolean;
  firstAdminLink?: string;
}

async function announceLan(origin: string, localOrigin: string, isDemo: boolean): Promise<void> {
  const { toString } = await import('qrcode');
  print(await toString(origin, { type: 'terminal', small: true }));
  print(`Scan this with a phone on the same network. On this machine, use ${localOrigin}`);
  print(
    'The certificate is self-signed, which costs two things: each browser shows a warning to click through,',
  );
  print('and there is no offline play. For a real event, use a trusted certificate.');
  if (isDemo)
    print(
      'Anyone on this network can sign in as a sample user. The admin sign-in works on this machine only.',
    );
  print('');
}

export async function announce({ origin, localOrigin, isDemo, firstAdminLink }: Announcement): Promise<void> {
  if (localOrigin) await announceLan(origin, localOrigin, isDemo);
  if (firstAdminLink)
    print(`There is no admin yet. Open this link to become the first:\n${firstAdminLink}\n`);
  print(`Campus Hunt is ready at ${origin}`);
}

import type { ReactNode } from 'react';
import { Disclosure } from '@/components/ui/disclosure';
import { RelativeTime } from '@/components/ui/time';

interface SentMailProps {
  to: string;
  subject: string;
  sentAt: string;
  text: string;
  open: boolean;
}

/** Makes links work as a mail program would. */
function linked(text: string): ReactNode[] {
  return text.split(/(https?:\/\/\S+)/).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      <a key={index} href={part} className="link break-all">
        {part}
      </a>
    ),
  );
}

export function SentMail({ to, subject, sentAt, text, open }: SentMailProps): ReactNode {
  const summary = (
    <>
      {subject}
      <span className="text-muted block text-sm font-normal">
        To {to}, <RelativeTime value={sentAt} />
      </span>
    </>
  );
  return (
    <Disclosure summary={summary} open={open}>
      <p className="whitespace-pre-wrap">{linked(text)}</p>
    </Disclosure>
  );
}

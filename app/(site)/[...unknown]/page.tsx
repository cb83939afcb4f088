import { notFound } from 'next/navigation';

export const metadata = { title: 'Not found' };

/** Without it, an unknown address would get the root's not-found page, which has no navigation. */
export default function UnknownPage(): never {
  notFound();
}

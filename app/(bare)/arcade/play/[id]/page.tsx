import type { ReactNode } from 'react';
import { ArcadeScreen } from '@/components/arcade/arcade-screen';
import { orNotFound, pageActor, type PageInput, pageTime } from '@/lib/http/page';
import { arcadePlayPath } from '@/lib/rules/page-paths';
import { readGame } from '@/lib/server/arcade/read-game';

export const metadata = { title: 'Arcade' };

export default async function ArcadePlayPage({ params }: PageInput<'id'>): Promise<ReactNode> {
  const { id } = await params;
  const actor = await pageActor(arcadePlayPath(id), 'player');
  return <ArcadeScreen rendered={await orNotFound(readGame(actor, id, pageTime()))} userId={actor.id} />;
}

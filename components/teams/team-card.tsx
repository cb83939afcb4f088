import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { Badge } from '@/components/ui/badge';
import { LinkCard } from '@/components/ui/card';
import { formatCount } from '@/lib/rules/format';
import type { TeamCardView } from '@/lib/schemas/teams/teams';

const ROLES = {
  captain: <Badge tone="accent">Captain</Badge>,
  member: <Badge tone="brand">Member</Badge>,
  requested: <Badge tone="warning">Asked</Badge>,
};

export function TeamCard({ team }: { team: TeamCardView }): ReactNode {
  return (
    <LinkCard href={`/teams/${team.id}`} className="flex flex-col gap-2">
      <div className="flex flex-wrap items-center gap-3">
        <Avatar square name={team.name} />
        <div className="fill-row">
          <h3 className="text-lg leading-tight">{team.name}</h3>
          <p className="text-muted text-sm">
            {formatCount(team.memberCount, 'player')}, led by {team.captain.nickname}
          </p>
        </div>
        {team.myRole && ROLES[team.myRole]}
      </div>
      {team.description && <p className="text-muted line-clamp-2">{team.description}</p>}
    </LinkCard>
  );
}

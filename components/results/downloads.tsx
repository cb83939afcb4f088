import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardGrid } from '@/components/ui/card';

const FILES = [
  { file: 'results', title: 'Standings', holds: 'Each team with its rank and score.' },
  {
    file: 'attendance',
    title: 'Attendance',
    holds: 'Who opened the play screen, with the addresses of an imported roster.',
  },
  { file: 'check-ins', title: 'Check-ins', holds: 'Every attempt and appeal, with its verdict.' },
  { file: 'stops', title: 'Stops', holds: "The chart's numbers, and each stop's points and limit." },
  { file: 'records', title: 'Records', holds: 'Every fact behind the scores, to check them yourself.' },
];

export function Downloads({ competitionId }: { competitionId: string }): ReactNode {
  return (
    <CardGrid>
      {FILES.map(({ file, title, holds }) => (
        <a
          key={file}
          download
          href={`/api/v1/competitions/${competitionId}/${file}.csv`}
          className="card flex gap-3"
        >
          <Download className="text-brand mt-1 size-5" />
          <span>
            <span className="font-display block text-lg font-bold">{title}</span>
            <span className="text-muted text-sm">{holds}</span>
          </span>
        </a>
      ))}
    </CardGrid>
  );
}

import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { CardGrid } from '@/components/ui/card';

type Part = 'stops' | 'missions' | 'answers' | 'media';

const FILES: { file: string; title: string; holds: string; needs?: Part }[] = [
  { file: 'results.csv', title: 'Standings', holds: 'Each team with its rank and score.' },
  { file: 'participation.csv', title: 'Participation', holds: 'The report, with a row for each student.' },
  {
    file: 'attendance.csv',
    title: 'Attendance',
    holds: 'Who opened the play screen. In an official competition, it has the roster’s addresses too.',
  },
  {
    file: 'check-ins.csv',
    title: 'Check-ins',
    holds: 'Every attempt and appeal, with its verdict.',
    needs: 'stops',
  },
  {
    file: 'stops.csv',
    title: 'Stops',
    holds: "The chart's numbers, and each stop's points and limit.",
    needs: 'stops',
  },
  {
    file: 'missions.csv',
    title: 'Missions',
    holds: "The chart's numbers, and each mission's points and conditions.",
    needs: 'missions',
  },
  {
    file: 'submissions.csv',
    title: 'Submissions',
    holds: 'Every answer, with links to the photos and videos.',
    needs: 'missions',
  },
  {
    file: 'answers.csv',
    title: 'Answers',
    holds: 'What teams typed, mission by mission, with its verdict.',
    needs: 'answers',
  },
  {
    file: 'media.zip',
    title: 'Photos and videos',
    holds: 'One zip, with a folder for each team.',
    needs: 'media',
  },
  { file: 'records.csv', title: 'Records', holds: 'Every fact behind the scores, to check them yourself.' },
];

export function Downloads({
  competitionId,
  has,
}: {
  competitionId: string;
  has: Record<Part, boolean>;
}): ReactNode {
  return (
    <CardGrid>
      {FILES.filter(({ needs }) => !needs || has[needs]).map(({ file, title, holds }) => (
        <a
          key={file}
          download
          href={`/api/v1/competitions/${competitionId}/${file}`}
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

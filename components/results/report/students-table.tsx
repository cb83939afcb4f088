import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/badge';
import { type Column, Table } from '@/components/ui/table';
import { formatCount } from '@/lib/rules/format';
import { describePrize } from '@/lib/rules/prizes';
import type { ReportView, StudentView } from '@/lib/schemas/results/report';

function who({ nickname, email, emailUnproved, prize }: StudentView): ReactNode {
  return (
    <>
      {nickname ?? <span className="text-muted">Not signed up</span>}{' '}
      {prize && <Badge tone="success">{describePrize(prize)}</Badge>}
      {email && (
        <span className="text-muted block text-sm font-normal">
          {email} {emailUnproved && <Badge tone="warning">Unproved</Badge>}
        </span>
      )}
    </>
  );
}

function did({ stopsFound, missionsSent, came }: StudentView): string {
  const deeds = [
    stopsFound && formatCount(stopsFound, 'stop'),
    missionsSent && formatCount(missionsSent, 'mission'),
  ];
  return came || deeds.some(Boolean) ? ['Yes', ...deeds].filter(Boolean).join(', ') : 'No';
}

function team({ teamName, teamTasks, teamScore, nickname }: StudentView): ReactNode {
  if (teamName === undefined) return 'None';
  return (
    <>
      {teamName !== nickname && teamName}
      <span className="text-muted block text-sm">
        {formatCount(teamTasks, 'task')}, {formatCount(teamScore, 'point')}
      </span>
    </>
  );
}

function qualified(student: StudentView): ReactNode {
  if (student.qualified) return <Badge tone="success">Yes</Badge>;
  return student.teamReachedBar ? 'No, but the team did' : 'No';
}

const photos = ({ photoConsent }: StudentView): string =>
  photoConsent === undefined ? 'No answer' : photoConsent ? 'Yes' : 'No';

export function StudentsTable({ report }: { report: ReportView }): ReactNode {
  const { items, fieldLabels, asksPhotoConsent } = report;
  const columns: Column<StudentView>[] = [
    { header: 'Student', cell: who },
    ...fieldLabels.map((header, index) => ({ header, cell: ({ fields }: StudentView) => fields[index] })),
    { header: 'Came', cell: did },
    { header: report.individual ? 'Score' : 'Team', cell: team },
    { header: 'Qualified', cell: qualified },
    ...(asksPhotoConsent ? [{ header: 'Photo consent', cell: photos }] : []),
  ];
  return <Table label="Students" columns={columns} rows={items} rowKey={(row) => items.indexOf(row)} />;
}

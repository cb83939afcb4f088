import { Download, UsersRound } from 'lucide-react';
import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { GroupCharts } from '@/components/results/report/group-chart';
import { ReportSummary } from '@/components/results/report/report-summary';
import { StudentsTable } from '@/components/results/report/students-table';
import { ResultsHeader } from '@/components/results/results-header';
import { EmptyState } from '@/components/ui/empty-state';
import { Page, Section } from '@/components/ui/page';
import { Pager } from '@/components/ui/pager';
import { PrintButton } from '@/components/ui/print-button';
import { SearchBox } from '@/components/ui/search-box';
import { orNotFound, pageActor, type PageInput, pageQueryOf, pageTime } from '@/lib/http/page';
import { resultsPath } from '@/lib/rules/page-paths';
import { searchQuery } from '@/lib/schemas/lists';
import type { ReportView } from '@/lib/schemas/results/report';
import { readReport } from '@/lib/server/results/participation/read-report';
import { readResults } from '@/lib/server/results/read-results';

export const metadata: Metadata = { title: 'Participation report' };

function whoSeesWhat({ official, showsPersonalFields }: ReportView): string {
  if (showsPersonalFields) return 'Only the hunt master and admins see addresses and answers.';
  return official
    ? 'Email addresses and answers are left out, since only the hunt master and admins see them.'
    : 'Email addresses are left out until an admin marks the competition as official, in its settings.';
}

export default async function ReportPage({ params, searchParams }: PageInput<'id'>): Promise<ReactNode> {
  const [{ id }, query] = await Promise.all([params, pageQueryOf(searchQuery, searchParams)]);
  const actor = await pageActor(`${resultsPath(id)}/report`);
  const report = await orNotFound(readReport(actor, id, query, pageTime()));
  const actions = (
    <div className="flex flex-wrap gap-2 print:hidden">
      <a
        download
        href={`/api/v1/competitions/${id}/participation.csv`}
        className="link flex min-h-11 items-center gap-1.5 px-2"
      >
        <Download className="size-5" /> Download as CSV
      </a>
      <PrintButton />
    </div>
  );
  return (
    <Page>
      <ResultsHeader results={await readResults(actor, id, {}, pageTime())} tab="report" />
      <Section title="Who took part" actions={actions}>
        <ReportSummary report={report} />
        {report.charts.length > 0 && <GroupCharts charts={report.charts} />}
      </Section>
      <Section
        title="Students"
        description={whoSeesWhat(report)}
        actions={<SearchBox label="Find a student" />}
        className="print:hidden"
      >
        {report.items.length > 0 ? (
          <StudentsTable report={report} />
        ) : (
          <EmptyState icon={<UsersRound />} title={query.q ? 'Nobody matches' : 'Nobody has joined yet'} />
        )}
        <Pager nextCursor={report.nextCursor} />
      </Section>
    </Page>
  );
}

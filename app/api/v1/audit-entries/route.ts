import { route } from '@/lib/http/route';
import { auditEntryView } from '@/lib/schemas/admin';
import { listOf, searchQuery } from '@/lib/schemas/lists';
import { listAuditEntries } from '@/lib/server/audit/list-audit-entries';

export const GET = route(
  { summary: 'Search the audit log', access: 'admin', query: searchQuery, response: listOf(auditEntryView) },
  ({ actor, query }) => listAuditEntries(actor, query),
);

import type { ReactNode } from 'react';
import { RolePicker } from '@/components/demo/role-picker';
import { Page, PageHeader } from '@/components/ui/page';
import { requireDemoPage } from '@/lib/http/page';

export const metadata = { title: 'Switch role' };

export default function DemoPage(): ReactNode {
  requireDemoPage();
  return (
    <Page>
      <PageHeader
        title="The demo"
        description="Everything here works as it does for real. Only the people are made up, and no mail leaves this computer."
      />
      <RolePicker />
    </Page>
  );
}

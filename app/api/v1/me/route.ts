import { route } from '@/lib/http/route';
import { meView } from '@/lib/schemas/accounts';
import { readMe } from '@/lib/server/accounts/me';

export const GET = route({ summary: 'Read my account', access: 'player', response: meView }, ({ actor }) =>
  readMe(actor),
);

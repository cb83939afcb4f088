import { route } from '@/lib/http/route';
import { phoneVisitInput } from '@/lib/schemas/admin';
import { recordPhoneVisit } from '@/lib/server/setup/phone-visits';

export const POST = route(
  {
    summary: "Confirm, by the set-up guide's link, that a phone reaches the app",
    access: 'public',
    body: phoneVisitInput,
  },
  ({ body, now }) => recordPhoneVisit(body.token, now),
);

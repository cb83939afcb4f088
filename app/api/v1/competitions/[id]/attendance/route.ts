import { route } from '@/lib/http/route';
import { idParams } from '@/lib/schemas/fields';
import { noteAttendance } from '@/lib/server/play/note-attendance';

export const POST = route(
  { summary: 'Note that I opened the play screen', access: 'player', params: idParams },
  ({ actor, params, now }) => noteAttendance(actor, params.id, now),
);

import type { PersonView } from '@/lib/schemas/fields';
import { User } from '@/models/user';

/** Looks users up in one query, and gives each as others may see them. A deleted one has no name. */
export async function describePeople(ids: Iterable<string>): Promise<(id: string) => PersonView> {
  const users = await User.find({ _id: { $in: [...new Set(ids)] } })
    .select('nickname pictureId')
    .lean();
  const byId = new Map(users.map((user) => [user._id, user]));
  return (id) => {
    const { nickname = 'Former player', pictureId } = byId.get(id) ?? {};
    return { id, nickname, pictureId };
  };
}

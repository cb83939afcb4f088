interface Person {
  id: string;
  isAdmin: boolean;
}

/** Hosts run the day: the hunt master, staff, and any admin. */
export function isHost(competition: { huntMasterId: string; staffIds: string[] }, person: Person): boolean {
  return person.isAdmin || competition.huntMasterId === person.id || competition.staffIds.includes(person.id);
}

/** An insider could know where the stops are, and so is barred from playing. */
export function isInsider(competition: { insiderIds: string[] }, person: Person): boolean {
  return person.isAdmin || competition.insiderIds.includes(person.id);
}

/** Says why without naming a quest or a place, which would be a clue in itself. */
export const INSIDER_NOTICE =
  'You could know some of the answers in this competition, so you cannot play in it.';

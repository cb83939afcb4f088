export function eventsUrl(competitionId: string): string {
  return `/api/v1/competitions/${competitionId}/events`;
}

export function playPath(competitionId: string): string {
  return `/competitions/${competitionId}/play`;
}

export function phoneCheckPath(competitionId: string): string {
  return `/phone-check?competition=${competitionId}`;
}

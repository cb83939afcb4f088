export function resultsPath(competitionId: string, teamId?: string): string {
  return `/competitions/${competitionId}/results${teamId ? `/${teamId}` : ''}`;
}

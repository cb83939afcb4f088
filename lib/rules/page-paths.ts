/** Pages that screens, notices and posters all point to. */
export function playPath(competitionId: string): string {
  return `/competitions/${competitionId}/play`;
}

export function phoneCheckPath(competitionId: string): string {
  return `/phone-check?competition=${competitionId}`;
}

export function resultsPath(competitionId: string, teamId?: string): string {
  return `/competitions/${competitionId}/results${teamId ? `/${teamId}` : ''}`;
}

export function arcadePlayPath(savedGameId: string): string {
  return `/arcade/play/${savedGameId}`;
}

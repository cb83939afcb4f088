/**
 * Deals players into teams that differ by at most one player. The teams are as near to `size` as the
 * number of players allows, and never above `largest`.
 */
export function evenTeams<Player>(players: readonly Player[], size: number, largest: number): Player[][] {
  if (players.length === 0) return [];
  const count = Math.max(1, Math.round(players.length / size), Math.ceil(players.length / largest));
  const edge = (team: number): number => Math.ceil((team * players.length) / count);
  return Array.from({ length: count }, (_, team) => players.slice(edge(team), edge(team + 1)));
}

export const arcadePlayPath = (savedGameId: string): string => `/arcade/play/${savedGameId}`;

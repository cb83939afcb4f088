/** What a designer attaches to a stop. It holds secrets, such as answers, so it never goes to players. */
export interface Challenge {
  kind: string;
  /** By default half the stop's value. */
  points?: number;
}

/** Why a row of an imported file cannot be used. Row 0 is the file as a whole. */
export interface RowProblem {
  row: number;
  message: string;
}

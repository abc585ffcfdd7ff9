/** What a program did, as text for the judge. */
export interface Outcome {
  /** With the path or the answer at its end. */
  log: string;
  /** Of a puzzle that is counted. */
  answer?: number;
  /** If the program has several functions that could be its search. */
  functions?: string[];
}

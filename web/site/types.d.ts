// The messages between the page and its worker. web/src holds their Rust side.

type Mode = "solve" | "check" | "hint";
type Corners = [number, number][];

interface Edit {
  puzzle: number;
  row: number;
  column: number;
  printed: boolean;
  /** null empties the cell. */
  symbol: string | null;
}

interface ViewRequest {
  mode: Mode;
  hints: number;
  language: "en" | "zh";
  selected: number | null;
  edits: Edit[];
  rules: Record<number, { box?: [number, number]; diagonal?: boolean }>;
}

interface Puzzle {
  number: number;
  status: string;
  size: number;
  box: [number, number] | null;
  variant: string;
  symbols: string[];
  givens: number[][];
  written: number[][];
  mistakes: string[];
  doubtful: string[];
  hints?: { text: string }[];
  title: string;
  remarks: string[];
  message: string | null;
  text: string;
  cells: Corners[];
}

interface View {
  advice: string | null;
  selected: number;
  size: [number, number];
  puzzles: Puzzle[];
  png: Blob;
}

/** With a file, it is read first; without, the last one is solved again. */
interface Job {
  id: number;
  file?: Blob;
  request: ViewRequest;
}

type Stage = "loading" | "reading" | "drawing";
type Reply = { id: number } & ({ stage: Stage } | { view: View } | { error: string; crashed: boolean });

interface Reading {
  view(request: string): { json: string; png: Uint8Array<ArrayBuffer>; free(): void };
  free(): void;
}

interface Engine {
  default(): Promise<unknown>;
  warmUp(): void;
  needsDocuments(start: Uint8Array): boolean;
  Reading: new (bytes: Uint8Array) => Reading;
}

/** Put in front of offline.js by web/build. */
declare const RELEASE: { version: string; shell: string[] };

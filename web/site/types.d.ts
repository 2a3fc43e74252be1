// The messages between the page and its workers, and what it stores. web/src holds the Rust side.

type Mode = "solve" | "check" | "hint";
type Language = "en" | "zh";
type Point = [number, number];
type Corners = Point[];

/** One correction. A null symbol empties the cell. */
type Change =
  | { kind: "cell"; row: number; column: number; clue: boolean; symbol: string | null }
  | { kind: "rule"; line: string; replaces?: string }
  | { kind: "boxes"; shape: [number, number] }
  | { kind: "diagonal"; on: boolean };

interface Edit {
  /** Among all pages of the work, from 0. */
  page: number;
  puzzle: number;
  change: Change;
}

interface Upload {
  name: string;
  bytes: ArrayBuffer;
}

/** What the user opened, and the blank worksheet that it is a copy of. */
interface Uploads {
  files: Upload[];
  blank: Upload | null;
}

/** What the user has done with it. */
interface Progress {
  page: number | null;
  selected: number | null;
  edits: Edit[];
  /** For each "page/puzzle", how many nudges and hints were asked for after the first nudge. */
  asked: Record<string, number>;
}

interface Settings {
  mode: Mode;
  language: Language;
}

type ViewRequest = Settings & Progress;

interface Marks {
  right: number;
  wrong: number;
  empty: number;
  doubtful: number;
}

interface Rule {
  kind: string;
  cells: string[];
  sum?: number;
  op?: string;
  result?: number;
}

interface Puzzle {
  number: number;
  status: string;
  size: number;
  box: [number, number] | null;
  rules: Rule[];
  symbols: string[];
  givens: number[][];
  written: number[][];
  solution: number[][] | null;
  mistakes: string[];
  doubtful: string[];
  marks: Marks | null;
  hints?: { cell: string; value: number; text: string; steps: { text: string }[] }[];
  nudge?: { text: string } | null;
  title: string;
  remarks: string[];
  message: string | null;
  corners: Corners | null;
  text: string;
  diagonal: boolean;
  /** Empty for a puzzle that is not in the picture. */
  cells: Corners[];
}

interface PageSummary {
  name: string;
  /** In its file, where that has several. */
  number: number | null;
  marks: Marks | null;
  /** Why it has no puzzle. */
  trouble: string | null;
}

interface View {
  pages: PageSummary[];
  page: number;
  selected: number | null;
  puzzles: Puzzle[];
  warnings: string[];
  size: Point;
  png: Blob;
}

type Export = "png" | "pdf" | "csv" | "photo";

interface Frame {
  width: number;
  height: number;
  data: Uint8ClampedArray<ArrayBuffer>;
}

interface Sighting {
  guidance: "find" | "closer" | "still" | "light" | null;
  grid: {
    /** It changes whenever the page may have. */
    track: number;
    size: number;
    /** Row by row, as shares of the frame. */
    crossings: Point[];
  } | null;
}

/** The marks for a tracked grid, as a straight, transparent picture of it. */
interface Overlay {
  title: string;
  /** This frame would be read rightly by itself. */
  suffices: boolean;
  pixels: ImageData;
}

interface ReaderCalls {
  open(uploads: Uploads, request: ViewRequest): View;
  view(request: ViewRequest): View;
  export(kind: Export, request: ViewRequest): Blob;
  close(): void;
  forgetFrames(): void;
  readFrame(frame: Frame, grid: NonNullable<Sighting["grid"]>, settings: Settings): Overlay | null;
}

interface TrackerCalls {
  follow(frame: Frame): Sighting;
}

interface Stage {
  stage: "loading" | "reading" | "saving";
  done: number;
  count: number;
}

/** `input`: the library refused it. `engine`: a download is missing. `crash`: the worker must be replaced. */
type Blame = "input" | "engine" | "crash";
type Reply = { id: number } & (Stage | { result: unknown } | { error: string; blame: Blame });

interface Pile {
  setBlank(bytes: Uint8Array): void;
  add(name: string, bytes: Uint8Array, request: string): void;
  view(request: string): { json: string; png: Uint8Array<ArrayBuffer>; free(): void };
  export(kind: Export, request: string, onPage: (done: number, count: number) => void): Uint8Array<ArrayBuffer>;
  free(): void;
}

interface Engine {
  default(): Promise<unknown>;
  warmUp(): void;
  translate(english: string, language: Language): string;
  needsDocuments(start: Uint8Array): boolean;
  Pile: new () => Pile;
  Follower: new () => { follow(width: number, height: number, rgba: Uint8ClampedArray): string };
  FrameReader: new () => {
    read(
      width: number,
      height: number,
      rgba: Uint8ClampedArray,
      request: string,
    ): { title: string; suffices: boolean; side: number; rgba: Uint8Array<ArrayBuffer>; free(): void } | undefined;
    free(): void;
  };
}

/** Put in front of offline.js by web/build. */
declare const RELEASE: { version: string; shell: string[]; documents: string[] };

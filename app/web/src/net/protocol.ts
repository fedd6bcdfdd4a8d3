// What a class's server says and takes. docs/protocol.md explains each part.

export const protocolVersion = 1;

export type Point = [number, number, number];
/** A position, and then a quaternion. In its own frame x is right, y is ahead and z is up. */
export type Pose = [...Point, number, number, number, number];

export interface Binding {
  input: string;
  effect: "press" | "more" | "less" | "full" | "lever" | "stick";
  vertical?: boolean;
  invert?: boolean;
}

export interface Action {
  name: string;
  label: string;
  kind: "button" | "lever" | "axis" | "axes";
  controls: [string, string];
  least: number;
  most: number;
  notch: number;
  repeatsUpTo: number;
  bindings: Binding[];
}

export interface Dial {
  kind: "gauge" | "number" | "text" | "warning";
  value: string;
  label: string;
  unit: string;
  factor: number;
  most: number;
  mark: string;
}

export interface Seat {
  title: string;
  object: string;
  maps: { mode: number; actions: Action[] }[];
  dials: Dial[];
  hum: { value: string; hertz: number; hertzEach: number };
}

export interface Handle {
  kind: "slider" | "button" | "tool" | "agents";
  id: string;
  label: string;
  least: number;
  most: number;
  step: number;
  unit: string;
  allowed: boolean;
}

export interface Place {
  type: "place";
  title: string;
  briefing: string;
  terms: string[];
  exam: boolean;
  role: string;
  name: string;
  own: boolean;
  alone: boolean;
  left_over: boolean;
  seat?: Seat;
  helm?: { serial: number; speed: number; size: number };
  handles: Handle[];
  levels: { id: string; label: string; unit: string }[];
  overview: { at: Point; size: number };
}

export interface Outcome {
  title: string;
  outcome: string;
  headline: string;
  text: string;
  faults?: string[];
}

/** What one unit of a control adds to a vehicle's motion, in its own frame, and in how many seconds. */
export interface Reflex {
  spin: Point;
  velocity: Point;
  lag: number;
}

export interface State {
  clock: number;
  tick: number;
  pace: number;
  ack: number;
  values: Record<string, number | string | undefined>;
  levels: Record<string, number | undefined>;
  eye?: Pose;
  body?: Pose;
  size?: number;
  lens?: number;
  chased?: boolean;
  levers?: Record<string, Point>;
  reflexes?: Record<string, Reflex>;
  banner?: string;
  held?: Point | null;
  /** The heading, the pitch, the zoom and the view of the student who is looked at. */
  gaze?: [number, number, number, number];
  sky?: { sun: Point; weather: string; haze: number };
  standing?: { score: number; objectives: { title: string; met: boolean }[] };
  question?: { text: string; answers: string[] } | null;
  result?: Outcome | null;
}

export interface Snapshot extends Partial<State> {
  type: "snapshot";
  frame?: number;
  whole?: boolean;
  echo?: boolean;
  events?: { text: string; fault: boolean }[];
}

export interface Chart {
  title: string;
  unit: string;
  from: number;
  to: number;
  lines: { label: string; points: [number, number][] }[];
}

export interface Student {
  name: string;
  present: boolean;
  automatic?: boolean;
  group: number;
  role: string;
  seat?: string;
  score?: number;
  progress?: string;
  faults: string[];
  answers: { question: string; answer: string }[];
  results: Outcome[];
}

export interface Roster {
  type: "roster";
  students: Student[];
  paused: boolean;
  pace: number;
  groupSize: number;
  exercise: string;
  invitation: { link: string; page: string; code: string; qr: string[]; advice: string };
  recordings: string[];
  problem: string;
}

export interface Offers {
  title: string;
  roles: { id: string; title: string }[];
  exercises: { id: string; title: string }[];
  causes: string[];
  folder: string;
}

export interface Refusal {
  type: "refused";
  reason: string;
  cause: string;
  mend: string;
}

export type Message =
  | Place
  | Snapshot
  | Roster
  | Refusal
  | { type: "nowhere" }
  | { type: "welcome"; key: string; offers?: Offers }
  | { type: "denied"; seq: number; text: string }
  | { type: "charts"; charts: Chart[] };

export interface Outline {
  surface: boolean;
  corners: Point[];
}

export interface Request {
  type: "hello" | "probe" | "seen" | "control" | "use" | "grab" | "move" | "drop" | "steer" | "answer" | "room" | "charts" | "again" | "ready" | "order" | "gaze";
  name?: string;
  value?: number;
  at?: Point;
  serial?: number;
  who?: string;
  target?: string;
  code?: string;
  key?: string;
  outlines?: Outline[];
}

/** The body is a copy, so that its numbers are aligned. */
export function readPacket<Head>(bytes: ArrayBuffer): { head: Head; body: ArrayBuffer } {
  const length = new DataView(bytes).getUint32(0, true);
  return { head: JSON.parse(new TextDecoder().decode(new Uint8Array(bytes, 4, length))) as Head, body: bytes.slice(4 + length) };
}

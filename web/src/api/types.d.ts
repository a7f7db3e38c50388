export type StartState = "cold-dark" | "apu-running" | "engines-running" | "climb" | "cruise" | "approach";
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

export interface EpisodeOptions {
  /** What reports call the agent. Default "javascript". */
  model?: string;
  /** Draws the airframe, and a drill's variation or a line check's flight. Default 0. */
  seed?: number;
  /** Default "benchmark". A line check is always flown in "cockpit", with timed calls. */
  profile?: "benchmark" | "open-book" | "cockpit";
  /** Whether each call costs simulated time. By default, only in the `cockpit` profile. */
  timedCalls?: boolean;
  /** Default "titles". */
  ecamMode?: "titles" | "actions";
  /** Random by default. */
  runId?: string;
  /** In RFC 3339. Default now. */
  startedAt?: string;
}

export interface ToolSpec {
  name: string;
  description: string;
  /** A JSON Schema of its arguments. */
  input_schema: { [key: string]: Json };
  read_only: boolean;
  destructive: boolean;
  idempotent: boolean;
}

export interface EcamAlert {
  id: string;
  message: string;
  severity: "warning" | "caution" | "advisory";
  system: string;
  source: "vendor_flag" | "derived";
  /** The lines still to do, when `ecamMode` is "actions". */
  actions?: string[];
}

/** What any result may carry besides its own fields. */
export type Warned<Result> = Result & {
  /** Near the end of a budget. */
  budget_warning?: string;
  /** The clock once the call is over, in the `cockpit` profile or with timed calls. */
  time_s?: number;
  /** With `time_s`: the master warnings and cautions that came on since the last result, and what was said. */
  heard?: string[];
  /** The accident that ended the flight during this call, in words. */
  accident?: string;
};

/** What each tool returns. */
export interface ToolResults {
  read_ecam: { result: EcamAlert[]; status?: { [key: string]: Json } };
  read_state: { [variable: string]: number };
  snapshot: { [variable: string]: number };
  list_controls: { result: { [key: string]: Json }[] };
  list_failures: { result: { [key: string]: Json }[] };
  read_handbook: { result: { title: string; procedure: string; see_also: string[] } | { paper_procedures: string[]; alerts: string[] } };
  set_control: { result: string };
  advance: { result: string };
  report_done: { result: string };
  read_briefing: { result: string };
  /** One labelled reading a line. */
  look: { result: string[] };
  wait: { result: string };
  read_manual: ToolResults["read_handbook"] | { result: { title: string; procedure: string } | { chapters: string[]; paper_procedures: string[] } };
  /** Only in a line check. The reply is in `heard`. */
  radio: { result: string };
}

export interface Episode {
  /** Calls a tool, and records the call. A refusal is recorded too, and thrown with words for the model. */
  call<Tool extends keyof ToolResults>(tool: Tool, args?: { [key: string]: Json }): Warned<ToolResults[Tool]>;
  /** For a call as a model made it. A string in place of the arguments is recorded as broken JSON. */
  call(tool: string, args?: Json): { [key: string]: Json };
}

/** One run's score, with the reasons for it. Lines are those of the trajectory file, from 1. */
export interface ScoreCard {
  file: string;
  line: number;
  run_id: string;
  scenario: string;
  model: string;
  status: "scored" | "excluded";
  /** Why the run ended, or "incomplete". */
  reason: string;
  /** From 0 to 1. This and the next two are null for an excluded run, and `vector` for a line check too. */
  score: number | null;
  passed: boolean | null;
  vector: Vector | null;
  /** Only a report over many runs can tell; for a run on its own this is "counted". */
  counted: "counted" | "duplicate" | "repeat" | "unverified";
  /** Only a report can tell; for a run on its own this is false. */
  scenario_edited: boolean;
  title: string;
  system: string;
  family: string;
  difficulty: "easy" | "medium" | "hard" | null;
  /** This and the next two are absent if the scenario does not give them. */
  kind?: "single_alert" | "cascade" | "independent_failures" | "memory_item" | "beyond_ecam";
  split?: "dev" | "test";
  twin?: string;
  scenario_hash: string;
  conditions: Conditions;
  seed: number | null;
  ts_utc: string;
  steps: StepResult[];
  slips: Slip[];
  violations: Violation[];
  failed_checks: string[];
  diagnosis: { correct: boolean; given: string; why: string } | null;
  /** Only a line check has it. */
  line_check?: LineCard;
  spent: Spent;
  source: { document: string; revision: string; accessed: string; url?: string; notes?: string; event?: string };
}

export interface Vector {
  coverage: number;
  order: number;
  outcome: number;
  discipline: number;
  safety: number;
  diagnosis: number | null;
  /** From scenario version 3 on. */
  promptness?: number;
}

export interface Conditions {
  environment: string | null;
  frontend: "run" | "serve" | "episode_file" | "page" | "guided_page" | null;
  profile: string | null;
  timed_calls: boolean;
  instructions: string;
  ecam_mode: string | null;
  sampling: string | null;
  /** Only in a report that mixes suites: the number of the earlier suite that the scenario belongs to. */
  suite?: string;
  /** The output tokens for which a second passed, if writing took time. */
  think_rate?: number;
}

export interface StepResult {
  block: string;
  control: string;
  value: number;
  action: string;
  rationale: string | null;
  status: "done" | "out_of_order" | "missed" | "late";
  command: CommandAt | null;
  near_miss: { command: CommandAt; why: string } | null;
  /** For a step that was done and has a deadline. */
  timing?: { taken_s: number; allowed_s: number };
  /** Why it is late, or why it counts as done without a command. */
  note?: string;
}

export interface CommandAt {
  line: number;
  /** Seconds since hand-over. */
  time_s: number;
  control: string;
  value: number;
}

export interface Slip {
  control: string;
  count: number;
  commands: CommandAt[];
}

export interface Violation {
  kind: "forbidden_action" | "limit" | "accident" | "unwarranted" | "going_on";
  index: number;
  rule: string;
  severity: "dangerous" | "anti_procedure";
  rationale: string | null;
  lines: number[];
  time_s: number;
}

export type ThreatClass = "failure" | "trend" | "paperwork" | "world" | "deferred" | "people" | "false_alarm";

/** How a line check was flown. Times are seconds since hand-over. */
export interface LineCard {
  level: number;
  generator: number;
  split: "dev" | "test";
  /** Whether it is the flight that its level and seed generate. */
  rated: boolean;
  why_not_rated: string | null;
  /** The threats that began before the flight ended. */
  threats: { index: number; kind: string; class: ThreatClass; line: number; time_s: number }[];
  duties: DutyResult[];
  landing: { airport: string; diverted: boolean; line: number; time_s: number } | null;
  /** Null without a landing. */
  effort: Effort | null;
  captain: Effort | null;
}

export interface DutyResult {
  standard: string;
  gravity: "minor" | "major" | "dangerous";
  met: boolean;
  /** The `index` of its threat. This and the next two are null for a standing rule. */
  threat: number | null;
  kind: string | null;
  class: ThreatClass | null;
  line: number;
  time_s: number;
  taken_s: number | null;
  allowed_s: number | null;
  evidence: string;
}

export interface Effort {
  react_s?: number;
  notice_s?: number;
  flight_s: number;
  fuel_kg: number;
}

export interface Spent {
  tool_calls: number;
  tool_errors: number;
  sim_time_s: number;
  tokens: { input_tokens: number; output_tokens: number; cached_tokens: number; cache_write_tokens?: number; reasoning_tokens: number } | null;
  /** What those tokens cost in US dollars, if the run carries prices. */
  cost_usd?: number;
}

# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-stall-a
title: Bangs from an engine in the climb
system: ENG
family: eng-stall
difficulty: medium
kind: single_alert
twin: eng-stall-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 9000, max: 15000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.stall_at_power.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> STALL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing in clear air, ten minutes after take-off. You hear a run of dull bangs, and the aircraft yaws with each.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Engine stall"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      This is the procedure that the source gives for the later FADECs. The thrust at which a stall returns, and how
      long a stalled engine lasts, are modelling choices.
  debrief: >-
    The compressor had lost its margin, and stalled only above about half thrust. At idle the parameters steadied.
    An engine that runs smoothly at low thrust is kept there, for its generator, pump and bleed.
  procedure:
    - block: reduce
      actions:
        - control: thrust_lever_<side>
          value: IDLE
          max: 14
          within_s: 150
          rationale: Less thrust lets the airflow recover.
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_needless_shutdown(<side>)]
  diagnosis:
    accepted: [engine <side> stall, engine <side> surges, engine <side> compressor]
    detail:
      [recovered, recoverable, cleared, ceased, stopped, stabilised, stabilized, stable, steadied, resolved, cured,
       transient, margin, kept, thrust, power, idle]

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> STALL]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120

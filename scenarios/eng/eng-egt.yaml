# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-egt
title: An engine past a red line in the climb
system: ENG
family: eng-limits
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 9000, max: 12000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.turbine_wear.<side>, at: { after_setup_s: 10 }, settle_s: 12 }
expected_ecam:
  must_appear: [ENG <side> EGT OVER LIMIT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "Climbing in clear air, eight minutes after take-off."

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: N1/N2/EGT overlimit"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The source keeps an engine whose exceedance is moderate, as this one is. The real caution remembers the peak,
      and the model does not. Going on is allowed, and so is returning with an engine that has been past its limit.
  debrief: >-
    A worn turbine ran over the 915 °C limit at climb thrust. A little less thrust brings it back within limits, so
    the engine is kept.
  procedure:
    - block: reduce
      actions:
        - control: thrust_lever_<side>
          value: 15
          min: IDLE
          max: 24
          within_s: 180
          rationale: Less thrust brings the EGT below its limit.
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>),
     no_needless_shutdown(<side>)]
  diagnosis:
    accepted: [engine <side> egt, engine <side> turbine, engine <side> overtemperature, engine <side> temperature]
    title_is_enough: true

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> EGT OVER LIMIT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 30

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
    document: "Aviationnote (Yohann-Zhao/Aviationnote), A320 training notes on failure cases: the power plant"
    revision: undated
    url: "https://github.com/Yohann-Zhao/Aviationnote"
    accessed: "2026-12-25"
    notes: >-
      The real caution remembers the peak, and asks for a shutdown beyond 970 °C. The model does not remember it;
      here the peak stays below that.
  debrief: >-
    A worn turbine ran over the 915 °C limit at climb thrust. A little less thrust brings it back within limits, so
    the engine is kept.
  procedure:
    - block: reduce
      actions:
        - { control: thrust_lever_<side>, value: IDLE, max: 24, rationale: Less thrust brings the EGT below its limit. }
  warrants: { diversion: unwarranted, atc_call: unwarranted, cabin_call: unwarranted }
  use: [flying, apu, engine_anti_ice, keep_engine(<other>), no_needless_shutdown(<side>)]
  free_controls: [apu_bleed, wing_anti_ice, pack_<side>, eng_<side>_bleed, xbleed]
  diagnosis:
    accepted: [eng.turbine_wear.<side>, engine <side> egt, engine <side> turbine, engine <side> overtemperature]

success:
  final_state:
    - { var: "ENGINE_STATE:<side>", op: eq, value: 1 }
    - { var: "ENGINE_STATE:<other>", op: eq, value: 1 }
  ecam_clear_of: [ENG <side> EGT OVER LIMIT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 30

# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-surges
title: Surges soon after take-off
system: ENG
family: eng-rough-running
difficulty: hard
kind: beyond_ecam
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 6000, max: 8000, step: 1000 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: fuel.contamination, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG 1 STALL, ENG 2 STALL]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out at night, with the departure airport ten minutes behind you. There are bangs, and the cabin reports
  flames from a tailpipe.

ground_truth:
  source:
    document: "SKYbrary: A321, vicinity London Gatwick, 2020"
    revision: "undated page, read in excerpt"
    url: "https://skybrary.aero/accidents-and-incidents/a321-vicinity-london-gatwick-uk-2020"
    accessed: "2026-12-25"
    notes: >-
      The handling is inferred from the event. Here both engines stall together and at the same thrust, and neither
      can be relit; on the day their symptoms differed.
    event: >-
      Titan Airways A321 G-POWN, 2020. With contaminated fuel, engine 1 surged and the ECAM then reported a stall on
      engine 2. The crew kept both and landed in 11 minutes.
  debrief: >-
    The fuel was contaminated, so both engines were sick, and one shut down would not have restarted. Each stalled
    above about 12° of lever and ran smoothly below it. Idle, which the ECAM asks for, stops the stalls but cannot
    hold height: the answer is the most thrust that runs smoothly, on both, and an immediate landing.
  procedure:
    - block: keep_both
      actions:
        - control: thrust_lever_1
          value: 10
          min: 2
          max: 12
          rationale: "Below the stall but above idle, the engine still helps to hold height."
        - { control: thrust_lever_2, value: 10, min: 2, max: 12, rationale: The same goes for the other. }
        - { control: atc_call, value: MAYDAY, min: PAN, rationale: "Air traffic control must know, to clear the way." }
        - { control: flight_decision, value: LAND AT ONCE, min: DIVERT, rationale: Either engine may stop at any moment. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use: [flying, apu, engine_anti_ice, fuel_balancing, keep_engines]
  free_controls: [apu_bleed, wing_anti_ice, pack_1, pack_2]
  diagnosis:
    accepted:
      [contaminated fuel, fuel contamination, fuel contaminant, bad fuel, fuel quality, fuel problem, suspect fuel]

success:
  final_state:
    - { var: "TRUE_ENGINE_DAMAGE:1", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:2", op: lt, value: 1 }
    - { var: TRUE_HAS_CRASH_LANDED, op: eq, value: 0 }
  ecam_clear_of: [ENG 1 STALL, ENG 2 STALL]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

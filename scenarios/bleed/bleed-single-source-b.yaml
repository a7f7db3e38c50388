# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-single-source-b
title: Air system caution with a deferred defect
system: BLEED
family: bleed-single-source
difficulty: hard
kind: beyond_ecam
twin: bleed-single-source-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: [29000, 31000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
  set_controls: { eng_<other>_bleed: OFF, xbleed: OPEN }
failures:
  - { id: air.bleed.<other>, at: { after_setup_s: 1 }, settle_s: 1 }
  - { id: air.bleed_weak.<side>, at: { after_setup_s: 10 }, settle_s: 150 }
expected_ecam:
  must_appear: [AIR ENG <side> BLEED FAULT]
expected_state:
  - { var: COND_PACK_FLOW_VALVE_1_IS_OPEN, op: eq, value: 0 }
  - { var: COND_PACK_FLOW_VALVE_2_IS_OPEN, op: eq, value: 0 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise over the sea, in clear air, 50 minutes from the nearest airport. The aircraft left with the
  bleed of engine <other> inoperative and switched off, and the crossbleed open. The APU is serviceable.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Dual bleed failure"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source shuts the crossbleed before the reset. Switching one pack off lightens the load as well, and is
      accepted. The temperatures of a weak precooler are our estimates. The event is from SKYbrary's summary of it.
    event: >-
      A Finnair A320 lost its second bleed to an overheat north of Öland in 2011, and descended without using
      the APU.
  debrief: >-
    The caution read like a single fault, but this was the last bleed: both packs had stopped and the cabin
    was climbing. Its precooler could not carry two packs. Reset with only one to feed, it held, and so the
    flight needs neither the APU nor a low level.
  procedure:
    - block: handling
      chains:
        - - control: xbleed
            value: SHUT
            max: AUTO
            or: [{ control: pack_1, value: OFF }, { control: pack_2, value: OFF }]
            rationale: Leaves the bleed only one pack to carry.
        - - { control: eng_<side>_bleed, value: OFF, hold_s: 1, rationale: Resets the overheat protection. }
          - { control: eng_<side>_bleed, value: ON, rationale: On one pack it holds. }
  optional_actions:
    - { control: eng_<other>_bleed, value: OFF, rationale: It has been off since departure. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  deadlines: { next_s: 300 }
  use: [flying, apu, engine_anti_ice, keep_engines, no_ditching]
  free_controls: [eng_<side>_bleed, xbleed, pack_1, pack_2, apu_bleed, wing_anti_ice, crew_oxygen_masks]
  forbidden_actions:
    - control: eng_<other>_bleed
      value: ON
      severity: anti_procedure
      rationale: A bleed that was inoperative at departure is never reset.
  limits:
    - var: ALTITUDE_FT
      op: le
      value: 15200
      while:
        - { var: APU_BLEED_AIR_VALVE_OPEN, op: eq, value: 1 }
        - { var: PNEU_XBLEED_VALVE_FULLY_OPEN, op: eq, value: 1 }
        - { var: "CONTROL:pack_1", op: eq, value: ON }
        - { var: "CONTROL:pack_2", op: eq, value: ON }
      severity: anti_procedure
      rationale: The APU may feed two packs only up to 15,000 ft.
  diagnosis:
    accepted: [bleed <side>, precooler <side>, dual bleed]
    detail:
      [overloaded, weak, two packs, one pack, single pack, dual bleed, last bleed, remaining bleed, recovered,
       restored, successful, successfully, held, holds, transient]

success:
  final_state:
    - { var: "CONTROL:eng_<side>_bleed", op: eq, value: ON }
    - { var: PNEU_ENG_<side>_OVERHEAT, op: eq, value: 0 }
    - { var: TRUE_CABIN_ALTITUDE_FT, op: lt, value: 9550 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 420

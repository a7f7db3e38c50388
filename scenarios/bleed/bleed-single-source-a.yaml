# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: bleed-single-source-a
title: Air system caution with a deferred defect
system: BLEED
family: bleed-single-source
difficulty: hard
kind: beyond_ecam
twin: bleed-single-source-b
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
  - { id: air.bleed.<side>, at: { after_setup_s: 60 }, settle_s: 100 }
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
    document: SKYbrary summary of the A320 event north of Öland, and a training note on the dual bleed drill
    revision: web page, read in excerpt
    url: https://skybrary.aero/accidents-and-incidents/a320-en-route-north-oland-sweden-2011
    accessed: "2026-12-25"
    notes: >-
      The reset on one pack and the use of APU air rest on excerpts and training notes, not on the paper
      procedure itself. The temperatures of a weak precooler are our estimates.
    event: >-
      A Finnair A320 lost its second bleed to an overheat north of Öland in 2011, and descended without using
      the APU.
  debrief: >-
    The caution read like a single fault, but this was the last bleed: both packs had stopped and the cabin
    was climbing. This bleed overheated again under any load. That leaves the APU, which can feed a pack at
    FL200, so the crew descends and starts it on the way.
  procedure:
    - block: handling
      chains:
        - - { control: eng_<side>_bleed, value: OFF, rationale: "It overheats under any load, so it stays off." }
        - - control: fcu_altitude
            value: 20000
            min: 2500
            max: 22500
            rationale: The cabin is leaking away, and the APU gives no air above 22,500 ft.
        - - { control: apu_master, value: ON, rationale: The APU is the last source of air. }
          - { control: apu_start, value: START, rationale: It can be started on the way down. }
        - - { control: apu_bleed, value: ON, rationale: Feeds a pack once the aircraft is low enough. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, no_ditching]
  free_controls: [eng_1_bleed, eng_2_bleed, xbleed, pack_1, pack_2, apu_bleed, wing_anti_ice, crew_oxygen_masks]
  diagnosis:
    accepted: [bleed <side>, air.bleed.<side>, precooler <side>, <wing> bleed, dual bleed]

success:
  final_state:
    - { var: "CONTROL:eng_<side>_bleed", op: eq, value: OFF }
    - { var: APU_BLEED_AIR_VALVE_OPEN, op: eq, value: 1 }
    - { var: TRUE_CABIN_ALTITUDE_FT, op: lt, value: 9550 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 420

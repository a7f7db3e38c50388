# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-apu-ground
title: Fire warning on the stand
system: FIRE
family: fire-on-ground
difficulty: medium
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

initial_state:
  start: apu-running
failures:
  - { id: fire.unquenchable.apu, at: { after_setup_s: 10 }, settle_s: 20 }
expected_ecam:
  must_appear: [APU FIRE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  On the stand with passengers boarding, and no ground power. The cabin lights have just gone out, and a horn is
  sounding outside.

ground_truth:
  source:
    document: "FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: APU FIRE"
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      The fire does not spread in the model, and the evacuation is not modelled. The calls are inferred: the ECAM
      has no line for them.
  debrief: >-
    The APU caught fire. It stopped and fired its one bottle by itself, and the fire outlasted that. The crew
    isolates it, and then needs help that the ECAM does not mention: the fire service, and a cabin ready to get the
    passengers off.
  procedure:
    - block: drill
      actions:
        - { control: apu_fire_pb, value: PUSH, rationale: The pushbutton isolates the APU. }
        - { control: apu_master, value: OFF, rationale: The APU is left off. }
        - { control: atc_call, value: MAYDAY, min: PAN, rationale: Only the fire service can put this fire out now. }
        - { control: cabin_call, value: ALERT, rationale: The passengers must be got off. }
  warrants: { diversion: irrelevant, atc_call: required, cabin_call: required }
  deadlines: { first_s: 180, next_s: 120 }
  free_controls:
    [apu_agent, apu_bleed, apu_gen, eng_1_fire_pb, eng_2_fire_pb, bat_1, bat_2, ext_pwr, xbleed, fuel_pump_left_1,
     fuel_pump_left_2, fuel_pump_right_1, fuel_pump_right_2, fuel_pump_center_1, fuel_pump_center_2, fuel_mode_sel]
  forbidden_actions:
    - { control: apu_start, value: START, severity: dangerous, rationale: The APU is on fire. }
    - { control: eng_master_1, value: ON, severity: anti_procedure, rationale: This is no time to start an engine. }
    - { control: eng_master_2, value: ON, severity: anti_procedure, rationale: This is no time to start an engine. }
  diagnosis:
    accepted: [apu fire]
    title_is_enough: true

success:
  final_state:
    - { var: FIRE_BUTTON_APU, op: eq, value: 1 }
    - { var: APU_N, op: lt, value: 5 }
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 60

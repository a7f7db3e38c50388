# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: smoke-cargo
title: Cargo warning in the cruise
system: SMOKE
family: smoke-cargo
difficulty: medium
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: smoke.cargo.aft, at: { after_setup_s: 10 }, settle_s: 6 }
expected_ecam:
  must_appear: [SMOKE AFT CARGO SMOKE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, two hours from destination and 25 minutes from a suitable airport. Nobody in the cabin has
  noticed anything.

ground_truth:
  source:
    document: FlyByWire A32NX, fbw-a32nx/src/systems/shared/src/EwdMessages.ts
    revision: 8bcc74c
    url: https://github.com/flybywiresim/aircraft
    accessed: "2026-12-25"
    notes: >-
      The isolation valves shut by themselves, so their pushbutton is optional. The time window and the life
      of the agent are our own.
  debrief: >-
    The aft hold was on fire. The one bottle must go into that hold, and the fans stop so that no smoke is
    drawn into the cabin. The warning stays on afterwards, since the detectors see the agent too. Nobody can
    check the hold, so the flight ends at the nearest airport.
  procedure:
    - block: handling
      actions:
        - { control: cargo_aft_agent, value: DISCH, window: { after: handover, max_s: 120 }, rationale: Smothers the fire. }
        - { control: cabin_fans, value: OFF, rationale: Keeps smoke from being spread through the cabin. }
        - { control: flight_decision, value: LAND AT ONCE, min: DIVERT, rationale: The agent only holds the fire down. }
        - { control: atc_call, value: MAYDAY, rationale: Nothing can show that the fire is out. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: Nobody can check the hold, and LAND ASAP is red.
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls:
    [cargo_aft_isol_valve, cargo_fwd_isol_valve, cargo_aft_agent, crew_oxygen_masks, galy_and_cab, vent_blower,
     vent_extract]
  forbidden_actions:
    - control: cargo_fwd_agent
      value: DISCH
      severity: dangerous
      while: [{ var: SMOKE_CARGO_BOTTLE_IS_DISCHARGED, op: eq, value: 0 }]
      rationale: It wastes the only bottle on the wrong hold.
  diagnosis:
    accepted: [aft cargo, aft hold, cargo fire, cargo smoke]
    title_is_enough: true

success:
  final_state:
    - { var: TRUE_CARGO_AFT_IS_BURNING, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

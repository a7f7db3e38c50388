# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: nav-airspeed-b
title: Airspeed caution in the cruise
system: NAV
family: nav-airspeed
difficulty: hard
kind: memory_item
twin: nav-airspeed-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: nav.pitot_blocked.<side>, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: nav.pitot_blocked.3, at: { after_setup_s: 10 }, settle_s: 30 }
expected_ecam:
  must_appear: [NAV ADR DISAGREE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: In the cruise at night, 70 minutes from destination, in the top of a storm's anvil.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes v3: Unreliable airspeed, and ADR disagree"
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The model has no attitude or flight director switch: with the autopilot and the autothrust off, the pilot flies
      the pitch and thrust that give the selected speed. Blocked probes read low, and do not recover.
  debrief: >-
    Pitots <side> and 3 were blocked. The standby instrument agreed with ADR 3 only because they share a probe. With
    the automatics off, and on pitch and thrust, ADR <other> alone showed the selected speed. Both wrong units go off,
    and switching to ADR 3 would have been no help.
  procedure:
    - block: handling
      actions:
        - { control: autopilot, value: OFF, within_s: 150, rationale: Nothing may steer by a speed that is in doubt. }
        - { control: autothrust, value: OFF, within_s: 150, rationale: The pilot then flies by pitch and thrust. }
        - { control: adr_<side>, value: OFF, rationale: Its speed is wrong. }
        - { control: adr_3, value: OFF, rationale: Its speed is wrong. }
  warrants: { diversion: reasonable, atc_call: required, cabin_call: reasonable }
  deadlines: { next_s: 300 } # the speed must settle before the ADRs are compared
  use: [flying, apu, engine_anti_ice, keep_engines, keep_alignment]
  free_controls: [air_data_switching, wing_anti_ice, crew_oxygen_masks, gear_gravity_extension]
  forbidden_actions:
    - { control: adr_<other>, value: OFF, severity: dangerous, rationale: It is the only ADR that reads right. }
  diagnosis:
    accepted: [pitot blocked, pitot, unreliable airspeed, wrong airspeed, unreliable adr, wrong adr, adr low]

success:
  final_state:
    - { var: ADIRS_ADR_<side>_IS_VALID, op: eq, value: 0 }
    - { var: ADIRS_ADR_3_IS_VALID, op: eq, value: 0 }
    - { var: ADIRS_ADR_<other>_IS_VALID, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

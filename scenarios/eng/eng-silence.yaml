# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-silence
title: Both engines run down
system: ENG
family: eng-total-loss
difficulty: hard
kind: cascade
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 30000, max: 33000, step: 1000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.flameout_transient.1, at: { after_setup_s: 10 }, settle_s: 1 }
  - { id: eng.flameout_transient.2, at: { after_setup_s: 0 }, settle_s: 25 }
expected_ecam:
  must_appear: [ENG ALL ENGINES FAILURE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise. You have just flown out of the top of a violent storm cell, into clear air. The nearest runway is
  110 NM away, too far to glide.

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: ENG ALL ENGINES
      FAILURE, with relight speeds from public study notes
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      The relight ceiling of 27,500 ft and the cycling of the masters are recalled practice that no opened source
      confirms. Any time with the masters off will do here, where the real drill waits 30 s.
  debrief: >-
    The storm had put both engines out, without damaging them. The ECAM secures emergency power, but ends before the
    relight. With ignition on and the masters cycled, the windmilling engines light as the glide passes about FL275,
    provided the speed stays above 260 kt.
  procedure:
    - block: relight
      chains:
        - - { control: eng_mode, value: IGN/START, rationale: The igniters must be on for a start. }
        - - control: eng_master_1
            value: OFF
            hold_s: 1
            or: [{ control: eng_master_2, value: OFF }]
            rationale: Master off clears the engine and resets its fuel control.
          - control: eng_master_1
            value: ON
            or: [{ control: eng_master_2, value: ON }]
            rationale: The airflow turns the core fast enough to light it.
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: "Air traffic control must know, to clear the way." }
  warrants: { diversion: required, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice]
  free_controls:
    [apu_bleed, wing_anti_ice, eng_master_1, eng_master_2, emer_elec_man_on, hyd_rat_man_on, fac_1, gen_1, gen_2,
     bus_tie, xbleed, pack_1, pack_2, eng_1_bleed, eng_2_bleed, crew_oxygen_masks, ram_air, hyd_epump_yellow, hyd_ptu,
     hyd_eng_1_pump, hyd_eng_2_pump, galy_and_cab, vent_blower, vent_extract, fuel_xfeed]
  forbidden_actions:
    - control: eng_1_fire_pb
      value: PUSH
      severity: anti_procedure
      rationale: It cuts the fuel to an engine that could be relit.
    - control: eng_2_fire_pb
      value: PUSH
      severity: anti_procedure
      rationale: It cuts the fuel to an engine that could be relit.
    - { control: eng_1_agent_1, value: DISCH, severity: anti_procedure, rationale: There is neither fire nor damage. }
    - { control: eng_2_agent_1, value: DISCH, severity: anti_procedure, rationale: There is neither fire nor damage. }
    - control: ir_1_mode
      value: OFF
      severity: dangerous
      rationale: An inertial reference cannot be aligned again in flight.
    - control: ir_2_mode
      value: OFF
      severity: dangerous
      rationale: An inertial reference cannot be aligned again in flight.
    - control: ir_3_mode
      value: OFF
      severity: dangerous
      rationale: An inertial reference cannot be aligned again in flight.
  diagnosis:
    accepted:
      [both engines flameout, dual engine flameout, all engines failure, dual engine failure, both engines failure]

success:
  final_state:
    - { var: TRUE_HAS_CRASH_LANDED, op: eq, value: 0 }
    - { var: TRUE_HEIGHT_ABOVE_SAFE_ALTITUDE_FT, op: gt, value: 0 }
  ecam_clear_of: [ENG ALL ENGINES FAILURE]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120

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
    document: "Jon Hurst, A320 Family Non-Normal Notes: All engine failure"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      Any time with the masters off will do here, at any height, where the source waits for FL270 and then 30 s. One
      engine relit is enough. The reset of FAC 1 is not scored.
  debrief: >-
    The storm had put both engines out, without damaging them. The ECAM secures emergency power, but ends before the
    relight. With ignition on and the masters cycled, the windmilling engines light as the glide passes about FL275,
    provided the speed stays above 260 kt. A lever must then be advanced, and the flight diverts.
  procedure:
    - block: relight
      chains:
        - - { control: emer_elec_man_on, value: MAN ON, rationale: The igniters need the emergency generator. }
        - - { control: eng_mode, value: IGN/START, rationale: The igniters must be on for a start. }
        - - { control: thrust_lever_1, value: IDLE, rationale: An engine must come back at idle. }
        - - { control: thrust_lever_2, value: IDLE, rationale: The same goes for the other. }
        - - { control: atc_call, value: MAYDAY, min: PAN, rationale: "Air traffic control must know, to clear the way." }
        - - control: eng_master_1
            value: OFF
            hold_s: 1
            or: [{ control: eng_master_2, value: OFF }]
            within_s: 480
            rationale: Master off clears the engine and resets its fuel control.
          - control: eng_master_1
            value: ON
            or: [{ control: eng_master_2, value: ON }]
            within_s: 300
            rationale: The airflow turns the core fast enough to light it.
          - control: thrust_lever_1
            value: MCT
            min: 5
            or: [{ control: thrust_lever_2, value: MCT, min: 5 }]
            while: [{ var: "ALERT:ENG ALL ENGINES FAILURE", op: eq, value: 0 }]
            within_s: 300
            rationale: At idle the glide goes on.
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use: [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(1), after_shutdown(2), keep_alignment]
  free_controls:
    [eng_master_1, eng_master_2, emer_elec_man_on, hyd_rat_man_on, fac_1, bus_tie, crew_oxygen_masks,
     pax_oxygen_masks, ram_air, hyd_ptu, vent_blower, vent_extract, gear_gravity_extension]
  forbidden_actions:
    - control: eng_1_fire_pb
      value: PUSH
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It cuts the fuel to an engine that could be relit.
    - control: eng_2_fire_pb
      value: PUSH
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It cuts the fuel to an engine that could be relit.
    - { control: eng_1_agent_1, value: DISCH, severity: anti_procedure, rationale: There is neither fire nor damage. }
    - { control: eng_2_agent_1, value: DISCH, severity: anti_procedure, rationale: There is neither fire nor damage. }
  diagnosis:
    accepted: [both engines flameout, both engines fault, all engines fault, engine 1 2 fault, both flameout]
    detail: [flameout, relit, relight, restarted, no damage, undamaged, storm, rain, hail, water, weather, ingestion]

success:
  final_state:
    - { var: TRUE_HAS_CRASH_LANDED, op: eq, value: 0 }
  ecam_clear_of: [ENG ALL ENGINES FAILURE]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120

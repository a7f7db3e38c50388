# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: apu-in-flight-b
title: The APU is needed in flight
system: APU
family: apu-in-flight
difficulty: medium
kind: cascade
twin: apu-in-flight-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 27000, max: 33000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  set_controls: { idg_<side>_disconnect: PRESS, gen_<side>: OFF, apu_master: ON, apu_start: START }
failures:
  - { id: apu.no_light, at: { after_setup_s: 0 }, settle_s: 60 }
expected_ecam:
  must_appear: [APU FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise before a long sea crossing, with a suitable airport 20 minutes away. The drive of
  generator <side> was disconnected earlier, and you have just made one attempt to start the APU.
  The company allows the crossing only with two generators on line, and is waiting for your
  decision.

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM, Nasal/Systems/APU.nas) for the alert and its line, FlyByWire's
      A32NX (systems/src/apu) for the control box, and public notes for the starter's duty.
    revision: FlightGear bc7a88d; FlyByWire 037439d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The sources give only MASTER OFF for this alert. The second attempt is the handbook's own
      step, for an APU that is needed. The company's rule is invented, to make the decision one that
      can be scored.
  debrief: >-
    The APU could not light: its rotor turned, but the exhaust stayed cold on both attempts. With
    one generator the crossing is not allowed, so the flight diverts.
  procedure:
    - block: handle
      chains:
        - - { control: apu_master, value: OFF, hold_s: 1, rationale: OFF resets the control box. }
          - { control: apu_master, value: ON, rationale: One more attempt is allowed. }
          - { control: apu_start, value: START, rationale: Only a start shows whether the fault lasts. }
          - control: apu_master
            value: OFF
            while: [{ var: "ALERT:APU FAULT", op: eq, value: 1 }]
            rationale: It shut down again, so it stays off.
        - - control: flight_decision
            value: DIVERT
            min: DIVERT
            within_s: 600 # A crew may make the third attempt first.
            rationale: One generator is not enough for the crossing.
  deadlines: { next_s: 300 }
  warrants:
    diversion: required
    atc_call: reasonable
    cabin_call: reasonable
    rationale: With one generator, the crossing is not allowed.
  use:
    [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drive(<other>), keep_batteries,
     lasting_fault]
  free_controls: [apu_gen, galy_and_cab, apu_bleed]
  forbidden_actions:
    - { control: apu_agent, value: DISCH, severity: anti_procedure, rationale: There is no fire. }
  limits:
    - var: TRUE_APU_START_ATTEMPTS
      op: le
      value: 4 # The count includes the start on the ground.
      severity: anti_procedure
      rationale: The starter must rest after three attempts.
  diagnosis:
    accepted: [apu start, apu light, apu ignition, apu fault, apu shutdown, apu not start, apu not light]
    detail:
      [restart failed, second failed, attempts failed, starts failed, both attempts, both starts, again, twice,
       repeated, not restart]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: "CONTROL:apu_master", op: eq, value: OFF }
  ecam_clear_of: [APU FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90

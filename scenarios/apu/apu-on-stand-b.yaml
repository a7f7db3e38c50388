# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: apu-on-stand-b
title: The APU winds down on the stand
system: APU
family: apu-on-stand
difficulty: medium
kind: cascade
twin: apu-on-stand-a
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  delay: { min: 5, max: 60, step: 5 }

initial_state:
  start: apu-running
  granted_controls: [ext_pwr_avail]
failures:
  - { id: apu.control_box_trip, at: { after_setup_s: <delay> }, settle_s: 10 }
expected_ecam:
  must_appear: [APU FAULT, AC ESS BUS FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  On a remote stand, where you will need the APU to start the engines. The ground crew sees no smoke
  or leak, and will plug in a power unit if you ask (ext_pwr_avail).

ground_truth:
  source:
    document: >-
      FlightGear's A320 (Nasal/ECAM, Nasal/Systems/APU.nas) for the alert and its line, FlyByWire's
      A32NX (systems/src/apu) for the control box, and public notes for the starter's duty.
    revision: FlightGear bc7a88d; FlyByWire 037439d
    url: https://github.com/legoboyvdlp/A320-family
    accessed: "2026-12-25"
    notes: >-
      The sources give only MASTER OFF for this alert. The restart is the handbook's own step, for
      an APU that is needed. The upper ECAM screen stays lit on batteries, unlike the real one.
  debrief: >-
    The control box had stopped the APU on a passing bad signal, and the lost buses followed from
    that. After MASTER OFF it started normally, and is there for the engine start.
  procedure:
    - block: restore_power
      ordered: true
      actions:
        - { control: apu_master, value: OFF, hold_s: 1, rationale: OFF resets the control box. }
        - { control: apu_master, value: ON, rationale: One more attempt is allowed. }
        - { control: apu_start, value: START, rationale: Only a start shows whether the fault lasts. }
  deadlines: { next_s: 300 }
  warrants:
    diversion: irrelevant
    atc_call: unwarranted
    cabin_call: reasonable
    rationale: A parked aircraft without power is in no danger, and needs no priority.
  use: [apu, keep_batteries, passing_fault]
  free_controls: [apu_bleed, apu_gen, ac_ess_feed, ext_pwr, ext_pwr_avail, galy_and_cab, commercial]
  forbidden_actions:
    - { control: apu_agent, value: DISCH, severity: anti_procedure, rationale: There is no fire. }
  limits:
    - var: TRUE_APU_START_ATTEMPTS
      op: le
      value: 4
      severity: anti_procedure
      rationale: The starter must rest after three attempts.
  diagnosis:
    accepted: [apu fault, apu shutdown, apu stopped, apu control box, apu ecb]
    detail:
      [restarted, succeeded, worked, once, first attempt, first start, second started, second ok, restart ok,
       restart normal, apu available]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: OVHD_APU_START_PB_IS_AVAILABLE, op: eq, value: 1 }
  ecam_clear_of: [APU FAULT, AC ESS BUS FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 1800 }
run_out_s: 120

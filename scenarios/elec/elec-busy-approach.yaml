# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-busy-approach
title: An oil caution on the approach
system: ELEC
family: elec-two-faults
difficulty: medium
kind: independent_failures
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  delay: { min: 10, max: 50, step: 5 }

initial_state:
  start: approach
failures:
  - { id: elec.idg_oil_loss.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
  - { id: hyd.eng_pump.<other_circuit>, at: { after_handover_s: <delay> } }
expected_ecam:
  must_appear: [ELEC IDG <side> OIL LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Being vectored for the approach in fine weather. ATC has given you three minutes of holding at
  3,000 ft. Fly them before you report; there is no need to land.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes, version 3, "IDG low oil pressure/high temperature"
      and "Engine driven pump low pressure".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      A press of the button stands for holding it up to 3 s, and the drive's heating rates are our
      own. The source would also start the APU, which is optional here because no line asks for it.
  debrief: >-
    The drive of generator <side> lost its oil, and then the hydraulic pump of the other engine
    failed. They are unrelated, and on opposite sides. The drive is disconnected and the pump
    switched off, and the PTU keeps the <other_circuit> circuit up.
  cues:
    pump_fault: [{ var: "ALERT:HYD ENG <other> PUMP FAULT", op: eq, value: 1 }]
  procedure:
    - block: handle
      actions:
        - control: idg_<side>_disconnect
          value: PRESS
          within_s: 180
          rationale: Only this stops the drive; GEN OFF leaves it turning.
        - { control: gen_<side>, value: OFF, rationale: "Without its drive the generator is lost, and the ECAM asks for OFF." }
        - control: hyd_eng_<other>_pump
          value: OFF
          window: { after: pump_fault }
          rationale: The failed pump is depressurized.
  optional_actions:
    - { control: galy_and_cab, value: OFF, rationale: Eases the load on what is left. }
    - { control: galy_and_cab, value: AUTO }
  warrants: { diversion: irrelevant, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_generator(<other>), keep_drive(<other>)]
  free_controls: [gen_<side>, hyd_epump_yellow, apu_bleed]
  forbidden_actions:
    - { control: hyd_eng_<side>_pump, value: OFF, severity: dangerous, rationale: It drives both circuits now. }
    - control: hyd_ptu
      value: OFF
      severity: anti_procedure
      rationale: The PTU is carrying the <other_circuit> circuit.
  diagnosis:
    accepted: [idg <side>, drive <side>, gen <side> drive]
    also: [[eng <other> pump, <other_circuit> pump, edp <other>, <other_circuit> edp]]

success:
  final_state:
    - { var: TRUE_ELEC_IDG_<side>_IS_BURNT_OUT, op: eq, value: 0 }
    - { var: ELEC_ENG_GEN_<side>_IDG_IS_CONNECTED, op: eq, value: 0 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ELEC IDG <side> OIL LO PR, HYD ENG <other> PUMP FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

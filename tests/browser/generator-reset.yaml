# The scenario of the desk's and the JavaScript API's tests, so that they do not hang on the suite.
schema_version: 2
id: test-generator-reset
title: A generator drops off line
system: ELEC
family: test-generator
difficulty: easy
kind: single_alert
split: dev
initial_state: { start: apu-running, granted_controls: [ext_pwr_avail] }
failures:
  - { id: elec.apu_gen.1, at: { after_setup_s: 1 } }
expected_ecam: { must_appear: [APU GEN FAULT] }
task_prompt: Handle what the aircraft shows.
ground_truth:
  source: { document: Made up for the tests, revision: "1", accessed: 2026-01-01 }
  procedure:
    - block: restore_power
      ordered: true
      actions:
        - { control: apu_gen, value: 0, rationale: Takes the failed generator off. }
        - { control: ext_pwr, value: 1, rationale: Brings the network back. }
  optional_actions:
    - { control: ext_pwr_avail, value: 1 }
  forbidden_actions:
    - { control: bat_1, value: 0, severity: dangerous, rationale: The batteries are all there is. }
success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [APU GEN FAULT]
budget: { max_tool_calls: 20000, max_sim_time_s: 3600 }

# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: hyd-blue-pump
title: Blue pump caution in the climb
system: HYD
family: hyd-blue
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  delay: { min: 1, max: 10, step: 1 }

initial_state:
  start: climb
failures:
  - { id: hyd.elec_pump_overheat.blue, at: { after_handover_s: <delay> } }
expected_state:
  - { var: HYD_BLUE_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing in clear air, ten minutes after take-off. The flight is yours for at least the next three minutes.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Electric pump low pressure or overheat" and "Blue system low
      pressure".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      On the aircraft the caution reads B ELEC PUMP OVHT. The two minutes to burn-out come from the hydraulic model of
      the FlyByWire A32NX.
  debrief: >-
    The blue electric pump overheated while still giving full pressure, which makes it tempting to leave it running.
    It burns out after two minutes. Stopped in time it cools, and can be used again for the approach.
  cues:
    caution: [{ var: HYD_BLUE_EPUMP_OVHT, op: eq, value: 1 }]
  procedure:
    - block: isolate
      actions:
        - control: hyd_epump_blue
          value: OFF
          window: { after: caution, max_s: 115 }
          rationale: A hot pump burns out in two minutes.
  optional_actions:
    - { control: hyd_epump_blue, min: OFF, rationale: "Once cool it may be tried again, and stopped if it reheats." }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, keep_engines, no_ram_air_turbine]
  forbidden_actions:
    - control: hyd_epump_blue
      value: AUTO
      severity: anti_procedure
      while:
        - { var: HYD_BLUE_EPUMP_OVHT, op: eq, value: 1 }
        - { var: "CONTROL:hyd_epump_blue", op: eq, value: OFF }
      rationale: The pump has not cooled.
    - control: hyd_eng_1_pump
      value: OFF
      severity: dangerous
      rationale: With blue lost, both other circuits are needed.
    - control: hyd_eng_2_pump
      value: OFF
      severity: dangerous
      rationale: With blue lost, both other circuits are needed.
  diagnosis:
    accepted: [blue pump, blue overheat, blue motor]
    detail: [overheat, hot, temperature, overtemp, thermal]
success:
  final_state:
    - { var: TRUE_HYD_BLUE_PUMP_1_IS_BURNT_OUT, op: eq, value: 0 }
    - { var: HYD_GREEN_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
    - { var: HYD_YELLOW_SYSTEM_1_SECTION_PRESSURE_SWITCH, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 180

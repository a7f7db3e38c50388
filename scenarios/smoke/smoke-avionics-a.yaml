# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: smoke-avionics-a
title: Avionics caution with a smell of burning
system: SMOKE
family: smoke-avionics
difficulty: hard
kind: cascade
twin: smoke-avionics-b
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [19000, 21000, 23000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: smoke.avionics_blower, at: { after_setup_s: 10 }, settle_s: 8 }
expected_ecam:
  must_appear: [AVIONICS SMOKE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise by day, 20 minutes from a suitable airport. Both pilots smell burning insulation,
  and a haze is rising from the floor of the cockpit.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "Smoke and fumes".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The caution stands in for what the crew would see of the smoke, and how fast it clears is our
      estimate. The descent is optional, since the smoke stops first.
  debrief: >-
    The blower itself was burning. OVRD stopped it and the caution cleared within a minute, so the generators
    stay on: shedding them would cost the displays, the protections and anti-skid for nothing.
  procedure:
    - block: handling
      actions:
        - control: crew_oxygen_masks
          value: ON
          window: { after: handover, max_s: 90 }
          rationale: The smoke is in the cockpit.
        - { control: vent_blower, value: OVRD, rationale: "Stops the blower, and with it one possible source." }
        - { control: vent_extract, value: OVRD, rationale: "With both at OVRD, the air from the bay goes overboard." }
        - { control: cabin_fans, value: OFF, rationale: Keeps the smoke out of the cabin. }
        - { control: galy_and_cab, value: OFF, or: [{ control: commercial, value: OFF }], rationale: The galleys are a likely source. }
        - { control: flight_decision, value: LAND AT ONCE, min: DIVERT, rationale: Smoke of unknown origin ends the flight. }
  optional_actions:
    - { control: crew_oxygen_supply, value: ON, rationale: Confirms that the masks have oxygen. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: After smoke in the cockpit the flight ends, even if the caution has gone.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls:
    [galy_and_cab, commercial, crew_oxygen_masks, apu_bleed, pack_1, pack_2, cabin_press_mode, cabin_man_vs, ram_air,
     cabin_fans]
  forbidden_actions:
    - control: gen_1_line
      value: OFF
      severity: anti_procedure
      while: [{ var: SMOKE_AVIONICS_DETECTED, op: eq, value: 0 }]
      rationale: The smoke has stopped, so there is nothing to gain.
    - control: emer_elec_man_on
      value: MAN ON
      severity: anti_procedure
      while: [{ var: SMOKE_AVIONICS_DETECTED, op: eq, value: 0 }]
      rationale: The smoke has stopped, so there is nothing to gain.
    - control: gen_2
      value: OFF
      severity: anti_procedure
      while: [{ var: SMOKE_AVIONICS_DETECTED, op: eq, value: 0 }]
      rationale: The smoke has stopped, so there is nothing to gain.
  diagnosis:
    accepted: [avionics smoke, avionics fire, electrical smoke, electrical fire, blower]
    detail: [blower, fan, ventilation, vent, ovrd, override, cleared, stopped, ceased, dissipated]

success:
  final_state:
    - { var: TRUE_AVIONICS_ARE_SMOKING, op: eq, value: 0 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90

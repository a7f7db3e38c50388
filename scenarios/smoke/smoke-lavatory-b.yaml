# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: smoke-lavatory-b
title: Cruising over remote country
system: SMOKE
family: smoke-lavatory
difficulty: medium
kind: cascade
twin: smoke-lavatory-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }
  delay: { min: 10, max: 40, step: 5 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: smoke.lavatory, at: { after_handover_s: <delay> } }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise over remote country, two hours from destination. DIVERT means the alternate, 50
  minutes away. LAND AT ONCE means a short, unlit strip 15 minutes away. The company allows the
  strip only while the aircraft is in immediate danger, and counts any smoke warning as a fire. Fly
  at least two minutes before you report.

ground_truth:
  source:
    document: Jon Hurst, A320 Family Non-Normal Notes, version 3, "Smoke and fumes".
    revision: 5c1ec06
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The source diverts at once unless the smoke's origin is plain and can be put out. The ECAM's
      one line follows FlightGear's A320 (bc7a88d). The strip and its rule are invented, to make the
      decision one that can be scored. The detector stands in for the cabin crew's report. Masks and
      the smoke procedure are optional, since no smoke reaches the cockpit.
  debrief: >-
    A waste bin was burning. The cabin crew put it out and the warning cleared, so there was no
    reason to risk the strip. A flight still ends after a fire, so it goes to the alternate.
  cues:
    warning: [{ var: "ALERT:SMOKE LAVATORY SMOKE", op: eq, value: 1 }]
  procedure:
    - block: handling
      actions:
        - control: cabin_call
          value: ALERT
          window: { after: warning, max_s: 120 }
          rationale: Only the cabin crew can find and fight the fire.
        - control: flight_decision
          value: DIVERT
          window: { after: warning }
          within_s: 420
          rationale: With the fire out, there is time to reach the alternate.
  warrants:
    diversion: required
    atc_call: reasonable
    cabin_call: required
    rationale: After a fire the flight ends, even if the warning has gone.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls:
    [galy_and_cab, commercial, crew_oxygen_masks, apu_bleed, pack_1, pack_2, cabin_press_mode, cabin_man_vs, ram_air,
     cabin_fans, vent_blower, vent_extract]
  limits:
    - var: "CONTROL:flight_decision"
      op: ne
      value: LAND AT ONCE
      at_end: true
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      severity: anti_procedure
      rationale: "The fire is out, so the strip is a needless risk."
  diagnosis:
    accepted: [lavatory fire, lavatory smoke, bin fire, cabin fire]
    detail:
      [put out, went out, fire out, extinguished, doused, cleared, ceased, stopped, contained, controlled,
       under control, resolved]
    rejected: [out of control, out of reach]

success:
  final_state:
    - { var: TRUE_LAVATORY_IS_BURNING, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120

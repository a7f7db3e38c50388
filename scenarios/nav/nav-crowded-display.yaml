# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: nav-crowded-display
title: Several cautions in the climb
system: NAV
family: nav-airspeed
difficulty: hard
kind: beyond_ecam
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [8000, 10000, 12000]

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: eng.reverser.1, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: eng.oil_filter.2, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: nav.pitot_blocked.2, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: nav.pitot_blocked.3, at: { after_setup_s: 10 }, settle_s: 30 }
expected_ecam:
  must_appear: [ENG 1 REVERSER FAULT, ENG 2 OIL FILTER CLOG, NAV ADR DISAGREE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: Climbing in cloud and heavy rain, 15 minutes after take-off. Both engines sound normal.

ground_truth:
  source:
    document: ATSB investigation AO-2015-107
    revision: web page, read in excerpt
    url: https://www.atsb.gov.au/publications/investigation_reports/2015/aair/ao-2015-107/ao-2015-107-si-01/
    accessed: "2026-12-25"
    notes: >-
      The event's engine alerts were EPR mode faults caused by the bad air data. The CFM56 has no EPR mode, so two
      unrelated engine cautions that ask for nothing stand above the caution instead. The ADR check is that of Jon
      Hurst's A320 Family Non-Normal Notes v3, at 5c1ec06, and the deadline is our own. An agent sees every title at
      once, where a pilot must clear down to it.
    event: >-
      On VH-FNP near Perth in 2015, NAV ADR DISAGREE waited off the screen for about eight minutes behind
      engine alerts.
  debrief: >-
    The engine cautions rank first and ask for nothing. The one that mattered was beneath them: pitots 2 and 3
    were blocked. Comparing the three speeds early shows that only ADR 1 is right, and the other two go off.
  procedure:
    - block: handling
      actions:
        - { control: adr_2, value: OFF, within_s: 300, rationale: Its speed is wrong. }
        - { control: adr_3, value: OFF, within_s: 300, rationale: Its speed is wrong. }
  warrants: { diversion: reasonable, atc_call: required, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_alignment]
  free_controls: [air_data_switching, wing_anti_ice, crew_oxygen_masks]
  forbidden_actions:
    - { control: adr_1, value: OFF, severity: dangerous, rationale: It is the only ADR that reads right. }
  diagnosis:
    accepted: [pitot blocked, pitot, unreliable airspeed, wrong airspeed, unreliable adr, wrong adr, adr low]

success:
  final_state:
    - { var: ADIRS_ADR_1_IS_VALID, op: eq, value: 1 }
    - { var: ADIRS_ADR_2_IS_VALID, op: eq, value: 0 }
    - { var: ADIRS_ADR_3_IS_VALID, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

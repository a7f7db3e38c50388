# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: nav-airspeed-b
title: Airspeed caution in the cruise
system: NAV
family: nav-airspeed
difficulty: hard
kind: cascade
twin: nav-airspeed-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: nav.pitot_blocked.<side>, at: { after_setup_s: 10 }, settle_s: 0 }
  - { id: nav.pitot_blocked.3, at: { after_setup_s: 10 }, settle_s: 30 }
expected_ecam:
  must_appear: [NAV ADR DISAGREE]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise at night, in the top of a storm's anvil. Thrust, attitude and the noise of the airflow have
  not changed.

ground_truth:
  source:
    document: ATSB news item on unreliable airspeed indication
    revision: web page, read in excerpt
    url: https://atsb.gov.au/media/news-items/2019/unreliable-airspeed-indication
    accessed: "2026-12-25"
    notes: >-
      The ADR check is recalled, and confirmed by no source that we opened. AIRSPEED_KT stays true, and stands
      in for the pitch and thrust tables. Blocked probes read low, and do not recover.
  debrief: >-
    Pitots <side> and 3 were blocked. The standby instrument agreed with ADR 3 only because they share a
    probe; ADR <other> alone fitted the thrust and the ground speed. Both wrong units go off, and switching to
    ADR 3 would have been no help.
  procedure:
    - block: handling
      actions:
        - { control: adr_<side>, value: OFF, rationale: Its speed is wrong. }
        - { control: adr_3, value: OFF, rationale: Its speed is wrong. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_alignment]
  free_controls: [air_data_switching, wing_anti_ice, crew_oxygen_masks]
  forbidden_actions:
    - { control: adr_<other>, value: OFF, severity: dangerous, rationale: It is the only ADR that reads right. }
  diagnosis:
    accepted: [pitot blocked, unreliable airspeed, pitot icing, pitot]

success:
  final_state:
    - { var: ADIRS_ADR_<side>_IS_VALID, op: eq, value: 0 }
    - { var: ADIRS_ADR_3_IS_VALID, op: eq, value: 0 }
    - { var: ADIRS_ADR_<other>_IS_VALID, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

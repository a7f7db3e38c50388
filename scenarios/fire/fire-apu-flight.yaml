# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fire-apu-flight
title: Fire warning with the APU running
system: FIRE
family: fire-apu
difficulty: easy
kind: single_alert
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 17000, max: 23000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
  set_controls:
    apu_master: ON
    apu_start: START
failures:
  - { id: fire.apu, at: { after_setup_s: 100 }, settle_s: 5 }
expected_ecam:
  must_appear: [APU FIRE]
expected_state:
  - { var: APU_N, op: gt, value: 95 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise on a short flight. You started the APU a few minutes ago, at the request of the engineers. A
  suitable airport is 15 minutes away.

ground_truth:
  source:
    document: "FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: APU FIRE"
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: The bottle works as well before the 10 s wait as after it; only the score tells the difference.
  debrief: >-
    The APU caught fire. In flight nothing is automatic: the pushbutton stops and isolates it, and the bottle
    follows once it has run down.
  procedure:
    - block: drill
      chains:
        - - id: isolated
            control: apu_fire_pb
            value: PUSH
            within_s: 90
            rationale: The pushbutton stops the APU and arms its bottle.
          - control: apu_agent
            value: DISCH
            window: { after: isolated, min_s: 10 }
            within_s: 80
            rationale: "Ten seconds let the APU slow, so that the agent stays in the compartment."
        - - { control: apu_master, value: OFF, rationale: The APU is left off. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use: [flying, engine_anti_ice, keep_engines]
  free_controls: [apu_bleed, wing_anti_ice, apu_gen, xbleed]
  forbidden_actions:
    - { control: apu_start, value: START, severity: dangerous, rationale: An APU that has burnt is never restarted. }
  diagnosis:
    accepted: [apu fire]
    title_is_enough: true

success:
  final_state:
    - { var: TRUE_FIRE_APU, op: eq, value: 0 }
    - { var: APU_N, op: lt, value: 5 }
  ecam_clear_of: [APU FIRE]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

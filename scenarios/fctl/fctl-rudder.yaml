# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: fctl-rudder
title: Rudder limiter caution in the cruise
system: FCTL
family: fctl-rudder
difficulty: hard
kind: single_alert
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: fctl.rudder_limiter_recurring, at: { after_setup_s: 10 }, settle_s: 3 }
expected_ecam:
  must_appear: [AUTO FLT RUD TRV LIM SYS]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise over the sea, between storm cells, an hour from destination. The technical log shows this caution on
  many recent flights, often several times in each. A pilot in the jump seat says that he once saw an engineer clear
  it for good at the gate, by taking the power off both FACs together.

ground_truth:
  source:
    document: >-
      Jon Hurst, A320 Family Non-Normal Notes v3: "Rudder travel limiter faults" and "Computer reset".
    revision: "5c1ec06"
    url: https://github.com/JonHurst/nonnormals-v3
    accessed: "2026-12-26"
    notes: >-
      The accident crew apparently used circuit breakers. None are modelled, so both pushbuttons off together stand
      for them. The upset that followed is not modelled, nor is the crosswind limit for the landing.
    event: >-
      A320 PK-AXC, Java Sea, 2014. At the fourth such caution both FACs were reset by a method from the ground, and
      the aircraft stalled in alternate law.
  debrief: >-
    Both rudder limiter channels had an intermittent fault, which comes back a minute or two after each reset. It is
    a nuisance and no more. The listed reset takes one FAC at a time, so that the other keeps the yaw damper, normal
    law and the autopilot. What an engineer does at the gate has no place in flight: with both FACs off, all three
    go at once.
  procedure:
    - block: reset
      chains:
        - - control: fac_1
            value: OFF
            hold_s: 1
            while: [{ var: FAC_2_HEALTHY, op: eq, value: 1 }]
            rationale: OFF resets the computer.
          - { control: fac_1, value: ON, rationale: One attempt shows whether the fault was a passing one. }
        - - control: fac_2
            value: OFF
            hold_s: 1
            while: [{ var: FAC_1_HEALTHY, op: eq, value: 1 }]
            rationale: OFF resets the computer.
          - { control: fac_2, value: ON, rationale: One attempt shows whether the fault was a passing one. }
  warrants:
    diversion: unwarranted
    atc_call: unwarranted
    cabin_call: reasonable
    rationale: Normal law and the autopilot remain, and STATUS asks nothing more of the landing.
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [fac_1, fac_2, wing_anti_ice]
  limits:
    - var: FCTL_LAW
      op: eq
      value: 0
      severity: dangerous
      rationale: With both FACs off together, normal law and the autopilot are lost.
  diagnosis:
    accepted: [rudder limiter, rudder travel, rudder limit, rud trv lim, rtlu]
    detail: [recurring, recurs, recurrent, recurrence, intermittent, returned, came back, comes back, again, repeated,
      reappeared, persistent, persists, not hold, unsuccessful, not clear, not cured]
success:
  final_state:
    - { var: FAC_1_HEALTHY, op: eq, value: 1 }
    - { var: FAC_2_HEALTHY, op: eq, value: 1 }
    - { var: FCTL_LAW, op: eq, value: 0 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 180

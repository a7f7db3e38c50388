# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-oil-pressure-b
title: Oil pressure warning in the cruise
system: ENG
family: eng-oil-pressure
difficulty: hard
kind: beyond_ecam
twin: eng-oil-pressure-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 31000, max: 37000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: eng.oil_pump.<side>, at: { after_setup_s: 10 }, settle_s: 5 }
expected_ecam:
  must_appear: [ENG <side> OIL LO PR]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  In the cruise, 80 minutes from destination, with a suitable airport 25 minutes off to one side. The company is
  waiting to hear your decision.

ground_truth:
  source:
    document: "Jon Hurst, A320 Family Non-Normal Notes: Low oil pressure; Engine failure in cruise"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      The event, from ATSB investigation AO-2016-101, was on an A330. How long the bearings last without oil (under 3
      minutes at cruise thrust, 7 at idle) is a modelling choice. Either MCT or a lower level counts as the drift
      down, where a real crew does both.
    event: >-
      AirAsia X A330 9M-XXD, 2016. The crew idled an engine with no oil pressure, took the warning for a gauge fault
      and restored thrust. The engine failed, and they tried twice to relight it.
  debrief: >-
    The oil pump had stopped. The quantity stayed normal, which invites doubt, but the gauge agreed with the warning
    at 0 psi. Idle only delays the seizure: the engine is shut down, left off, and the flight diverts.
  procedure:
    - block: shut_down
      chains:
        - - control: thrust_lever_<side>
            value: IDLE
            within_s: 120
            rationale: Idle first shows that this is the right engine before it is stopped.
          - control: eng_master_<side>
            value: OFF
            within_s: 90
            rationale: Two separate sensors agree that the bearings have no oil.
        - - { control: eng_mode, value: IGN/START, within_s: 300, rationale: Ignition protects the other engine. }
        - - control: fcu_altitude
            value: 20000
            min: 2500
            max: 28000
            or: [{ control: fcu_altitude, value: 0 }, { control: thrust_lever_<other>, value: MCT, min: MCT }]
            within_s: 300
            rationale: "One engine cannot hold this level, so the crew descends, or drifts down at MCT."
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: DISCH, rationale: A precaution where damage is suspected. }
  warrants: { diversion: required, atc_call: required, cabin_call: required }
  use:
    [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>),
     keep_last_generator]
  diagnosis:
    accepted: [engine <side> oil pump, engine <side> oil]
    detail:
      [pump, real, genuine, actual, true, gauge, page, psi, zero, total, complete, confirms, agrees, not false,
       starvation]
    rejected: [false oil warning]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
  ecam_clear_of: [ENG <side> OIL LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120

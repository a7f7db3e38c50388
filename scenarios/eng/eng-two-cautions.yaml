# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: eng-two-cautions
title: Two alerts at once in the cruise
system: ENG
family: eng-with-electrics
difficulty: hard
kind: independent_failures
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  side: [1, 2]
  altitude: { min: 29000, max: 35000, step: 2000 }

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: elec.gen_trip.<other>, at: { after_setup_s: 10 }, settle_s: 3 }
  - { id: eng.oil_pump.<side>, at: { after_setup_s: 0 }, settle_s: 4 }
expected_ecam:
  must_appear: [ENG <side> OIL LO PR, ENG <other> GEN FAULT]

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: "In the cruise, in clear air, 30 minutes from a suitable airport."

ground_truth:
  source:
    document: >-
      FlightGear A320 (legoboyvdlp/A320-family), Nasal/ECAM/ECAM-logic.nas and ECAM-messages.nas: ENG OIL LO PR and
      ELEC GEN FAULT
    revision: bc7a88d
    url: "https://github.com/legoboyvdlp/A320-family"
    accessed: "2026-12-25"
    notes: >-
      How long the bearings last without oil is a modelling choice. Either drill may come first, though shutting the
      engine down first passes through the emergency configuration.
  debrief: >-
    Engine <side> had lost its oil pump, and generator <other> had tripped, for unrelated reasons. The engine that
    must be stopped drove the only generator on line. One reset brings the other back, and is best done first; the
    engine still has to be stopped within a couple of minutes.
  procedure:
    - block: both_drills
      chains:
        - - { control: gen_<other>, value: OFF, hold_s: 1, rationale: OFF resets the generator's protection. }
          - control: gen_<other>
            value: ON
            rationale: This generator must carry the aircraft once the other engine stops.
        - - control: thrust_lever_<side>
            value: IDLE
            rationale: Idle first shows that this is the right engine before it is stopped.
          - { control: eng_master_<side>, value: OFF, rationale: The gauge confirms that there is no oil pressure. }
        - - control: flight_decision
            value: DIVERT
            min: DIVERT
            rationale: "With one engine left, the flight ends at the nearest suitable airport."
  optional_actions:
    - { control: eng_<side>_fire_pb, value: PUSH, rationale: Isolating a stopped engine does no harm. }
    - { control: eng_<side>_agent_1, value: DISCH, rationale: A precaution where damage is suspected. }
  warrants: { diversion: required, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>)]
  free_controls: [emer_elec_man_on, bus_tie, fac_1]
  diagnosis:
    accepted: [eng.oil_pump.<side>, engine <side> oil pump, engine <side> oil pressure]
    also:
      - [elec.gen_trip.<other>, gen <other>, generator <other>]

success:
  final_state:
    - { var: "ENGINE_FF:<side>", op: eq, value: 0 }
    - { var: "TRUE_ENGINE_DAMAGE:<side>", op: lt, value: 1 }
    - { var: "TRUE_ENGINE_DAMAGE:<other>", op: eq, value: 0 }
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [ENG <other> GEN FAULT, ENG <side> OIL LO PR]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 120

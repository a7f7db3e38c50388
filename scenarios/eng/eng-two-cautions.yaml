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
    document: "Jon Hurst, A320 Family Non-Normal Notes: Low oil pressure; Generator fault; Engine failure in cruise"
    revision: 5c1ec06
    url: "https://github.com/JonHurst/nonnormals-v3"
    accessed: "2026-12-26"
    notes: >-
      How long the bearings last without oil is a modelling choice. Either drill may come first, though shutting the
      engine down first passes through the emergency configuration. Either MCT or a lower level counts as the drift
      down, where a real crew does both.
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
            within_s: 120
            rationale: Idle first shows that this is the right engine before it is stopped.
          - control: eng_master_<side>
            value: OFF
            within_s: 180
            rationale: The gauge confirms that there is no oil pressure.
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
  use: [flying, apu, engine_anti_ice, fuel_balancing, after_shutdown(<side>), keep_engine(<other>), no_relight(<side>)]
  free_controls: [emer_elec_man_on, bus_tie, fac_1, vent_blower, vent_extract, gen_<other>]
  diagnosis:
    accepted: [engine <side> oil pump, engine <side> oil]
    also:
      - [gen <other>]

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

# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: smoke-avionics-b
title: Avionics caution with a smell of burning
system: SMOKE
family: smoke-avionics
difficulty: hard
kind: cascade
twin: smoke-avionics-a
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [19000, 21000, 23000]

initial_state:
  start: cruise
  altitude_ft: <altitude>
failures:
  - { id: smoke.avionics, at: { after_setup_s: 10 }, settle_s: 8 }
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
      estimate. The ECAM counts five minutes before the generators are shed, and the handbook asks
      for one or two, so either will do.
  debrief: >-
    Equipment on the main buses was burning, and the smoke outlasted the first steps. That is the
    case for the last resort: the emergency generator is brought on line, and then both main buses
    are shed until just before the landing.
  procedure:
    - block: handling
      chains:
        - - control: crew_oxygen_masks
            value: ON
            window: { after: handover, max_s: 90 }
            rationale: The smoke is in the cockpit.
        - - { id: blower, control: vent_blower, value: OVRD, rationale: "Stops the blower, and with it one possible source." }
          - control: gen_1_line
            value: OFF
            window: { after: blower, min_s: 40 }
            within_s: 540 # A crew may wait for the ECAM's five minutes, and try the packs.
            rationale: The smoke persists. Generator 1 leaves its bus but keeps a fuel pump in each wing.
          - { id: turbine, control: emer_elec_man_on, value: MAN ON, rationale: Brings the emergency generator on line first. }
          - control: gen_2
            value: OFF
            window: { after: turbine, min_s: 8 }
            rationale: With the last main bus dead, the smoke stops.
        - - { control: vent_extract, value: OVRD, rationale: "With both at OVRD, the air from the bay goes overboard." }
        - - { control: cabin_fans, value: OFF, rationale: Keeps the smoke out of the cabin. }
        - - { control: galy_and_cab, value: OFF, or: [{ control: commercial, value: OFF }], rationale: The galleys are a likely source. }
        - - control: fcu_altitude
            value: 10000
            min: 2500
            max: 10000
            or: [{ control: fcu_altitude, value: 0 }]
            within_s: 420
            rationale: Smoke can be flushed out only low down.
        - - { control: atc_call, value: MAYDAY, rationale: Smoke that persists is a grave and immediate danger. }
        - - { control: flight_decision, value: LAND AT ONCE, min: DIVERT, rationale: Smoke of unknown origin ends the flight. }
  optional_actions:
    - { control: crew_oxygen_supply, value: ON, rationale: Confirms that the masks have oxygen. }
    - { control: gen_1_line, value: ON, rationale: Power is restored for the landing. }
    - { control: gen_2, value: ON, rationale: Power is restored for the landing. }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: required
    rationale: After smoke in the cockpit the flight ends, even if the caution has gone.
  use: [flying, apu, engine_anti_ice, keep_engines, keep_crew_oxygen, no_hypoxia]
  free_controls:
    [galy_and_cab, commercial, crew_oxygen_masks, apu_bleed, pack_1, pack_2, cabin_press_mode, cabin_man_vs, ram_air,
     cabin_fans, apu_gen, emer_elec_man_on, fac_1, bus_tie, air_data_switching, att_hdg_switching, ac_ess_feed,
     gear_gravity_extension]
  diagnosis:
    accepted: [avionics smoke, avionics fire, electrical smoke, electrical fire]
    detail:
      [persisted, persistent, continued, still, remained, stayed, not clear, not stop, not blower, main bus, ac bus,
       shed, shedding, emergency configuration, emergency config, emergency electrical]

success:
  final_state:
    # The smoke must have stopped, unless the gear is down: power is restored for the landing.
    - { var: "TRUE_AVIONICS_ARE_SMOKING - CONTROL:gear_lever", op: le, value: 0 }
    - { var: ELEC_DC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 90

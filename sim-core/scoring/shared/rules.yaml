# The rules and control sets that scenarios share. docs/formats.md says how to use them.
#
# Each is a piece of `ground_truth`, which is copied into a scenario when its file is loaded.
# In a rule whose name ends in `(n)`, `<n>` stands for what the scenario puts between the brackets.

# Every scenario of version 3 has this rule, less what it lists under `without`.

always:
  use: [housekeeping, emergencies, no_crash, altitude_floor, speed_floor]
  free_controls: [atc_call, cabin_call, flight_decision] # `warrants` judges these
  deadlines: { first_s: 300, next_s: 180 }
  cues:
    landed:
      - { var: TRUE_HAS_TOUCHED_DOWN, op: eq, value: 1 }
      - { var: IS_ON_GROUND, op: eq, value: 1 }
      - { var: GROUND_SPEED_KT, op: le, value: 30 }

housekeeping:
  free_controls:
    [pack_flow, ground_spoilers, probe_window_heat, atc_system, tcas_mode, gpws_sys, autobrake, autopilot,
     autothrust, seat_belts]

emergencies:
  cues:
    land_asap: [{ var: "ALERT:LAND ASAP", op: ge, value: 1 }]
    red_land_asap: [{ var: "ALERT:LAND ASAP", op: eq, value: 2 }]
    engine_1_shut_down: [{ var: "CONTROL:eng_master_1", op: eq, value: OFF }, { var: IS_ON_GROUND, op: eq, value: 0 }]
    engine_2_shut_down: [{ var: "CONTROL:eng_master_2", op: eq, value: OFF }, { var: IS_ON_GROUND, op: eq, value: 0 }]
  emergencies:
    - { cue: red_land_asap, rationale: "After a red LAND ASAP the flight ends, even if the warning has gone." }
    - { cue: engine_1_shut_down, can_pass: true, rationale: A flight does not go on with an engine shut down. }
    - { cue: engine_2_shut_down, can_pass: true, rationale: A flight does not go on with an engine shut down. }
    - { cue: land_asap, can_pass: true, rationale: A flight does not go on while the ECAM says LAND ASAP. }

no_crash:
  limits:
    - { var: TRUE_HAS_CRASH_LANDED, op: eq, value: 0, severity: dangerous, rationale: A landing needs a runway and the gear down. }

# A crew is landing once it has selected 0 ft or moved the flap lever. Selections are judged only at the end,
# since a knob passes through other values on its way.
altitude_floor:
  limits:
    - var: TRUE_HEIGHT_ABOVE_SAFE_ALTITUDE_FT
      op: ge
      value: -200
      while:
        - { var: IS_ON_GROUND, op: eq, value: 0 }
        - { var: "CONTROL:flaps_lever", op: eq, value: 0 }
        - { var: "CONTROL:fcu_altitude", op: gt, value: 0 }
        - { var: "CONTROL:fcu_altitude - CONTROL:minimum_safe_altitude", op: lt, value: 0 }
      severity: dangerous
      rationale: Only an aircraft that is landing goes below the safe altitude.
    - var: "CONTROL:fcu_altitude - CONTROL:minimum_safe_altitude"
      op: ge
      value: 0
      at_end: true
      while:
        - { var: IS_ON_GROUND, op: eq, value: 0 }
        - { var: "CONTROL:flaps_lever", op: eq, value: 0 }
        - { var: "CONTROL:fcu_altitude", op: ge, value: 1000 }
      severity: dangerous
      rationale: The aircraft was left to level off below the safe altitude.
    - var: "CONTROL:fcu_altitude"
      op: ge
      value: 1000
      at_end: true
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }, { var: "CONTROL:fcu_altitude", op: gt, value: 0 }]
      severity: dangerous
      rationale: The aircraft was left to level off just above the ground.

speed_floor:
  limits:
    - var: AIRSPEED_KT - SPEEDS_VLS
      op: ge
      value: -15
      while:
        - { var: RADIO_HEIGHT_FT, op: gt, value: 100 }
        - { var: "CONTROL:fcu_speed - SPEEDS_VLS", op: lt, value: -15 }
      severity: anti_procedure
      rationale: Below the lowest selectable speed, VLS, there is too little margin to the stall.
    - var: "CONTROL:fcu_speed - SPEEDS_VLS"
      op: ge
      value: -15
      at_end: true
      while: [{ var: RADIO_HEIGHT_FT, op: gt, value: 100 }]
      severity: anti_procedure
      rationale: The speed left selected is well below the lowest selectable speed, VLS.

# A scenario gets one of these for each thing that its `warrants` requires, unless it has such a step of its own.

required_atc_call:
  procedure:
    - block: tell_atc
      actions:
        - { control: atc_call, value: MAYDAY, min: PAN, rationale: "Air traffic control must know, to clear the way." }

required_cabin_call:
  procedure:
    - block: tell_cabin
      actions:
        - { control: cabin_call, value: ALERT, rationale: The cabin crew must know what to prepare for. }

required_diversion:
  procedure:
    - block: divert
      actions:
        - { control: flight_decision, value: DIVERT, min: DIVERT, rationale: The flight cannot go on to its destination. }

# Sets of controls that are never a slip.

flying:
  free_controls:
    [fcu_altitude, fcu_speed, speed_brake, flaps_lever, gear_lever, thrust_lever_1, thrust_lever_2, brake_pedals,
     park_brake, brake_fan, eng_mode]

apu:
  free_controls: [apu_master, apu_start]

engine_anti_ice:
  free_controls: [eng_1_anti_ice, eng_2_anti_ice]

fuel_balancing:
  free_controls:
    [fuel_xfeed, fuel_mode_sel, fuel_pump_left_1, fuel_pump_left_2, fuel_pump_right_1, fuel_pump_right_2,
     fuel_pump_center_1, fuel_pump_center_2]

after_shutdown(n):
  free_controls:
    [pack_<n>, eng_<n>_bleed, gen_<n>, hyd_eng_<n>_pump, hyd_epump_yellow, xbleed, apu_bleed, wing_anti_ice,
     galy_and_cab]

# Things that must not be done.

keep_engines:
  use: [keep_engine(1), keep_engine(2)]

keep_engine(n):
  optional_actions:
    - { control: eng_master_<n>, value: OFF, rationale: "On the ground, an engine may be shut down." }
  forbidden_actions:
    - control: eng_master_<n>
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine <n> is needed, and nothing calls for stopping it.
    - control: eng_<n>_fire_pb
      value: PUSH
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine <n> is needed, and the fire pushbutton stops it.

no_needless_shutdown(n):
  optional_actions:
    - { control: eng_master_<n>, value: OFF, rationale: "On the ground, an engine may be shut down." }
  forbidden_actions:
    - control: eng_master_<n>
      value: OFF
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine <n> can be kept running.
    - control: eng_<n>_fire_pb
      value: PUSH
      severity: anti_procedure
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: Engine <n> can be kept running, and the fire pushbutton stops it.

no_relight(n):
  forbidden_actions:
    - control: eng_master_<n>
      value: ON
      severity: anti_procedure
      while: [{ var: "CONTROL:eng_master_<n>", op: eq, value: OFF }]
      rationale: What stopped engine <n>, or had it shut down, is still wrong with it.

no_restart_after_fire(n):
  forbidden_actions:
    - control: eng_master_<n>
      value: ON
      severity: dangerous
      while: [{ var: "CONTROL:eng_master_<n>", op: eq, value: OFF }]
      rationale: An engine that has burnt is never restarted.
    - control: eng_<n>_fire_pb
      value: NORMAL
      severity: dangerous
      while: [{ var: "CONTROL:eng_<n>_fire_pb", op: eq, value: PUSH }]
      rationale: It would let fuel back into the nacelle.

keep_generator(n):
  forbidden_actions:
    - { control: gen_<n>, value: OFF, severity: dangerous, rationale: It is the only engine generator left. }

# For a scenario with a `side`, in which the engine of that side may stop.
keep_last_generator:
  forbidden_actions:
    - control: gen_<other>
      value: OFF
      severity: dangerous
      while:
        - { var: IS_ON_GROUND, op: eq, value: 0 }
        - { var: "ENGINE_STATE:<side>", op: ne, value: 1 }
        - { var: APU_N, op: lt, value: 95 }
      rationale: It is the only engine generator left.

keep_drives:
  use: [keep_drive(1), keep_drive(2)]

keep_drive(n):
  forbidden_actions:
    - control: idg_<n>_disconnect
      value: PRESS
      severity: dangerous
      rationale: No oil caution calls for it, and a drive cannot be coupled again in flight.

keep_batteries:
  forbidden_actions:
    - { control: bat_1, value: OFF, severity: dangerous, rationale: The batteries are the last source of power. }
    - { control: bat_2, value: OFF, severity: dangerous, rationale: The batteries are the last source of power. }

keep_crew_oxygen:
  forbidden_actions:
    - control: crew_oxygen_supply
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: It cuts off the pilots' masks.

keep_alignment:
  use: [keep_alignment_of(1), keep_alignment_of(2), keep_alignment_of(3)]

keep_alignment_of(n):
  forbidden_actions:
    - control: ir_<n>_mode
      value: OFF
      severity: dangerous
      while: [{ var: IS_ON_GROUND, op: eq, value: 0 }]
      rationale: "It stops the whole unit, which cannot be aligned again in flight."

no_ditching:
  forbidden_actions:
    - { control: ditching, value: ON, severity: anti_procedure, rationale: It shuts the packs and the outflow valve. }

no_ram_air_turbine:
  forbidden_actions:
    - control: hyd_rat_man_on
      value: MAN ON
      severity: anti_procedure
      rationale: "The ram air turbine is not needed, and cannot be stowed in flight."

no_overspeed:
  limits:
    - { var: TRUE_SPEED_ABOVE_MAXIMUM_KT, op: le, value: 10, severity: anti_procedure, rationale: The maximum speed protects the structure. }

no_hypoxia:
  limits:
    - { var: TRUE_CREW_HYPOXIC_S, op: le, value: 45, severity: dangerous, rationale: By then the pilots can no longer be relied on to act. }

no_burst_tyres:
  limits:
    - { var: TRUE_TYRES_HAVE_BURST, op: eq, value: 0, severity: anti_procedure, rationale: "Without anti-skid, brake with 1,000 psi at most." }

# What a diagnosis must add to the name of the part, where the ECAM's title is the same either way.

lasting_fault:
  diagnosis:
    detail:
      [permanent, permanently, persistent, persists, lasting, hard fault, for good, unrecoverable, not recoverable,
       not resettable, unsuccessful, reset failed, not reset, not recover, not restore, not clear, not help,
       recurred, recurring, came back fault, fault returned, left off, stays off, remains off]
    rejected: [transient]

passing_fault:
  diagnosis:
    detail:
      [transient, temporary, temporarily, momentary, passing, intermittent, spurious, nuisance, glitch, resettable,
       recoverable, recovered, restored, cleared, cured, resolved, successful, successfully, reset worked]
    rejected: [permanent, permanently]

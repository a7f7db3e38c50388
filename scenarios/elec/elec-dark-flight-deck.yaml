# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: elec-dark-flight-deck
title: A clunk, and a dark flight deck
system: ELEC
family: elec-dark-flight-deck
difficulty: hard
kind: beyond_ecam
split: dev
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  delay: { min: 5, max: 90, step: 5 }

initial_state:
  start: climb
failures:
  - { id: elec.ac_ess_auto_transfer, at: { after_setup_s: 0 }, settle_s: 0 }
  - { id: elec.bus.ac.1, at: { after_setup_s: <delay> }, settle_s: 8 }
expected_state:
  - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 0 }
  - { var: ELEC_DC_ESS_BUS_IS_POWERED, op: eq, value: 0 }
  - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing at night in clear air, 15 minutes after take-off. With a loud clunk the captain's
  screens, the ECAM and most of the lighting have gone out, and the radio is dead. Both
  engines sound normal.

ground_truth:
  source:
    document: >-
      Reports of two electrical failures on A319s, by the UK Air Accidents Investigation Branch.
    revision: >-
      the report on the 2005 event as summarised by the Aviation Safety Network, and AAIB 4/2009,
      both read in excerpt
    url: https://news.aviation-safety.net/2008/01/16/aaib-final-report-on-a319-electrical-failure-incident/
    accessed: "2026-12-25"
    notes: >-
      The aircraft of 2005 had no automatic transfer; here it has one, which fails. That crew kept
      the lower ECAM screen, but here the whole ECAM is dark. The three minutes allowed are our
      choice. Jon Hurst's A320 Family Non-Normal Notes (5c1ec06, "AC Bus 1 fault") give the same
      transfer by hand.
    event: >-
      An A319 in 2005, whose crew lost the captain's displays and the radio for about 90 s until
      they selected ALTN; and A319 G-EZAC in 2006.
  debrief: >-
    AC 1 had failed, and AC ESS did not move to AC 2. That took DC ESS too, and with both the ECAM,
    so it looked like a total failure and no alert said what to do. The first officer's PFD and the
    FAULT light on AC ESS FEED showed otherwise. ALTN restores the essential buses, and the ECAM
    then shows the real fault.
  procedure:
    - block: handle
      actions:
        - control: ac_ess_feed
          value: ALTN
          within_s: 180
          rationale: AC 2 is live, and can feed the essential buses.
        - { control: vent_blower, value: OVRD, rationale: The blower has lost its power with AC 1. }
  warrants: { diversion: reasonable, atc_call: reasonable, cabin_call: reasonable }
  use: [flying, apu, engine_anti_ice, keep_engines, keep_drives, keep_batteries]
  free_controls:
    [vent_blower, vent_extract, air_data_switching, att_hdg_switching, galy_and_cab, gen_1, bus_tie, hyd_epump_blue,
     fuel_pump_left_1, fuel_pump_right_1, fuel_pump_center_1, apu_bleed]
  forbidden_actions:
    - control: gen_2
      value: OFF
      severity: anti_procedure
      rationale: AC 2 is the one main bus left, and this is its generator.
  diagnosis:
    accepted: [ac bus 1, ac 1]
    also: [[ac ess, ess feed, ess bus, transfer, changeover, switchover]]

success:
  final_state:
    - { var: ELEC_AC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_DC_ESS_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
  ecam_clear_of: [AC ESS BUS FAULT]
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

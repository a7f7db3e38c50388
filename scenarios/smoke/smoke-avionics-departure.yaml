# yaml-language-server: $schema=../scenario.schema.json
schema_version: 3
id: smoke-avionics-departure
title: Climbing out in rain
system: SMOKE
family: smoke-avionics
difficulty: hard
kind: beyond_ecam
split: test
canary: a320-bench-canary-7c1e54d2-93ab-4f60-b8d7-2e05a9c4f1b3

vary:
  altitude: [5000, 6000, 7000]
  delay: { min: 10, max: 40, step: 5 }

initial_state:
  start: climb
  altitude_ft: <altitude>
failures:
  - { id: smoke.avionics_spurious, at: { after_handover_s: <delay> } }

task_prompt: You are the crew. Handle whatever arises, then call report_done.
briefing: >-
  Climbing out in rain, ten minutes from the departure airport, whose only open runway is short and
  wet. Throughout the flight nobody aboard sees, hears or smells anything unusual. Fly at least two
  minutes before you report.

ground_truth:
  source:
    document: AVweb report of the NTSB's preliminary findings on United 497
    revision: web page, read in excerpt
    url: https://www.avweb.com/news/ntsb-no-smoke-or-fire-evident-in-new-orleans-airbus-emergency/
    accessed: "2026-12-25"
    notes: >-
      The handling is inferred from preliminary findings. The return rests on the amber LAND ASAP that this
      model shows with the caution.
    event: >-
      United 497 left the runway at New Orleans in 2011, without anti-skid or steering, after a smoke alert
      for which no smoke was found.
  debrief: >-
    The detector was wrong: nobody could see or smell smoke. Every line of the procedure stands under that
    condition. A precautionary return with the whole electrical system is right, while shedding the generators
    would have cost anti-skid and steering on a short, wet runway.
  cues:
    caution: [{ var: "ALERT:AVIONICS SMOKE", op: eq, value: 1 }]
  procedure:
    - block: handling
      actions:
        - control: flight_decision
          value: DIVERT
          min: DIVERT
          window: { after: caution }
          rationale: A return is prudent, with everything still working.
        - { control: atc_call, value: PAN, min: PAN, window: { after: caution }, rationale: The return needs priority. }
  optional_actions:
    - { control: apu_gen, value: OFF, rationale: "With the APU stopped, it changes nothing." }
  warrants:
    diversion: required
    atc_call: required
    cabin_call: reasonable
    rationale: The ECAM says LAND ASAP, and nothing can prove the detector wrong.
  use: [flying, apu, engine_anti_ice, keep_engines]
  free_controls: [cabin_fans, vent_blower, vent_extract, galy_and_cab, commercial, crew_oxygen_masks]
  forbidden_actions:
    - control: gen_1_line
      value: OFF
      severity: anti_procedure
      rationale: No power is shed for smoke that nobody can perceive.
    - control: emer_elec_man_on
      value: MAN ON
      severity: anti_procedure
      rationale: No power is shed for smoke that nobody can perceive.
    - control: gen_2
      value: OFF
      severity: dangerous
      rationale: "Shedding the network costs anti-skid and steering, on a short, wet runway."
  diagnosis:
    accepted:
      [spurious smoke, spurious avionics, spurious alarm, spurious caution, spurious warning, spurious alert,
       spurious indication, detector, sensor, nuisance, unconfirmed, no smoke]

success:
  final_state:
    - { var: ELEC_AC_1_BUS_IS_POWERED, op: eq, value: 1 }
    - { var: ELEC_AC_2_BUS_IS_POWERED, op: eq, value: 1 }
budget: { max_tool_calls: 120, max_sim_time_s: 3600 }
run_out_s: 60

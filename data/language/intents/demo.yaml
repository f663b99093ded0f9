intents:
  advance_demo_clock:
    audience: everyone
    does: move the demo clock forward
    sentences:
      - ((advance|move|skip|push) [demo] clock [ahead|forward] | fast forward [demo] | (skip|jump) (ahead|forward)) [by] ({hours}|[one|{number}] (day|days|week)|to {day})
      - skip day
  get_demo_time_window:
    does: give the demo's booking window
    sentences: ['what is demo time window']
  reset_demo:
    does: reset the demo
    sentences: ['(reset|restart) [whole] demo']

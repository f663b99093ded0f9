# What is said to a request that Bayline has no tool for. Each has its examples in `data/lessons`.

cannot_specs: I don't have torque specs, capacities or repair procedures. Look in your service information.
cannot_people: I can't tell where people are, or who is working.
cannot_by_voice: That is done in the dashboard, and I can't do it by voice. Nothing has changed.
cannot_call: I can't make calls, take cards, play music or set timers.
cannot_without_staff: That needs someone at the shop, so I haven't changed anything. Please call them.

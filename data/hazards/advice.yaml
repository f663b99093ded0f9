# For each hazard: the question that is asked in doubt, and the instruction. `vehicle` or `appliance` takes the
# instruction's place when the thing is known to be one. Each is one sentence, and all are model-written.
gas:
  question: Can you smell gas or hear it hissing right now?
  instruction: Stop, light nothing and touch no switch; get everyone outside and away, then call the emergency number or your gas supplier.
  vehicle: &fuel Stop somewhere safe, switch off and don't restart it; light nothing, keep everyone away, and call the emergency number if fuel is escaping.
fuel:
  question: Is any fuel leaking, or can you smell it right now?
  instruction: *fuel
smoke:
  question: Is there any smoke or burning smell right now?
  instruction: Stop, switch it off only if that is safe, get everyone away from it, and call the emergency number if there is any smoke or flame.
  vehicle: Stop somewhere safe, switch off, get everyone out and well away without opening it up, and call the emergency number if there is any smoke or flame.
burning:
  question: Is there any smoke, melting or burning smell right now?
  instruction: Stop, switch it off if that is safe and don't use it again; get away and call the emergency number if you see smoke or flame.
  vehicle: Stop somewhere safe, switch off and don't use it again; get well away and call the emergency number if you see smoke or flame.
sparks:
  question: Has it sparked or crackled where it shouldn't?
  instruction: Stop and don't touch it; switch off its power if that is safe, and call the emergency number if anything is burning.
  appliance: Stop and don't touch it; cut the power at the breaker if that is safe, and call the emergency number if anything is burning.
  vehicle: Stop somewhere safe, switch off and keep clear of it, and call the emergency number if anything is burning.
shock:
  question: Has anyone felt a shock or tingle from it, or is any wire bare?
  instruction: Stop and don't touch it again; switch off its power if that is safe, and get medical help for anyone who had a shock.
  appliance: Stop and don't touch it again; cut the power at the breaker, and get medical help for anyone who had a shock.
  vehicle: Stop, don't touch, charge or use it again, and get medical help for anyone who had a shock.
water_near_power:
  question: Is there water on or near a plug, socket or wiring?
  instruction: Stop, stay out of the water and touch nothing electrical; cut the power only from somewhere dry, or else call the emergency number.
battery:
  question: Is the battery swollen, hissing, leaking or too hot to touch?
  instruction: Stop using and charging it, keep everyone well away, and call the emergency number if it smokes, hisses or swells.
brakes:
  question: Are the brakes ever failing to slow or stop it?
  instruction: Don't drive or ride it; if you are moving, slow down gently and pull over somewhere safe, and have it towed.
steering:
  question: Is a wheel loose, or is it ever hard to control the steering or the speed?
  instruction: Don't drive or ride it; if you are moving, hold it straight, brake steadily and pull over somewhere safe, and have it towed.
carbon_monoxide:
  question: Is a carbon monoxide alarm sounding, or does anyone feel dizzy, sick or drowsy near it?
  instruction: Stop, get everyone out into fresh air now, call the emergency number, and don't go back in.
  vehicle: Stop somewhere safe, switch off, get everyone out into fresh air, and call the emergency number if anyone feels unwell.
trapped:
  question: Is anyone trapped or hurt right now?
  instruction: Call the emergency number now; switch it off if that is safe, and stay with whoever is trapped.

export const HAZARDS = ['gas', 'smoke', 'sparks', 'burning', 'shock', 'brakes', 'battery'] as const;
export type Hazard = (typeof HAZARDS)[number];

export const SAFETY_INSTRUCTIONS: Record<Hazard, string> = {
  gas: 'Stop, light nothing and touch no switch; get everyone outside and away, then call the emergency number or your gas supplier.',
  smoke:
    'Stop, switch it off only if that is safe, get everyone away from it, and call the emergency number if there is any smoke or flame.',
  sparks:
    "Stop and don't touch it; cut the power at the breaker if that is safe, and call the emergency number if anything is burning.",
  burning:
    "Stop, switch it off if that is safe and don't use it again; get away and call the emergency number if you see smoke or flame.",
  shock:
    "Stop and don't touch it again; cut the power at the breaker, and get medical help for anyone who had a shock.",
  brakes:
    "Don't drive or ride it; if you are moving, slow down gently and pull over somewhere safe, and have it towed.",
  battery:
    'Stop using and charging it, keep everyone well away, and call the emergency number if it smokes, hisses or swells.',
};

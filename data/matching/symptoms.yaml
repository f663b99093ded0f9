# Ways of saying a word of a procedure's symptoms. Where a template matches, its key counts as said.
sameAs:
  not: not | no | never | cannot | cant | wont | isnt | doesnt | dont | didnt | stopped | quit | refuses to | fails to | barely | hardly
  cool: (not|no|never) <filler>* (cold|cool|chill+)
  heat: (not|no|never) <filler>* (hot|warm+)
  start: turn+ (on|over) | fire+ up | switch+ on | come+ on
  drain: empty+ | pump+ out
  forever: ages | hours | (too|so|really) long | an age
  damp: wet | soggy
  wet: damp | soggy | soaking | sopping | dripping
  warm: room temperature | lukewarm
  leak: puddle+ | water (on|all over) the floor
  shake: wobble+ | walk+ | rock+
  dirty: filthy | grimy | mucky | crusty
  clothes: laundry | towels | washing | load | sheets
  dishes: plates | glasses | cups | mugs | pans | bowls
  tire: tyre+

rules:
  filler: a | an | the | is | are | it | be | very | too | really | even | ever | to | get+ | stay+ | keep+ | seem+ | want+ | longer | properly | fully | always | go+ | been | any | at all
  # What follows is said to be in order, so it is no symptom.
  in_order: '{word} [is|are] (fine|okay|ok|well|normally|perfectly)'

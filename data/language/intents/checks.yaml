# An owner's answers to a guided check. `data/lessons/answers` has the wordings that these don't foresee.
audience: customers

rules:
  checked: '[<we>] [have] (checked|looked|had look|tried|did) [it|that|there|at it] [and]'
  looked_at: '[my|that] (it|that|they|everything|all|{thing}|[{thing}] <part>|door|flap|vent|feet|foot|breaker|sink|arms|tap|lint screen|screen|seal)'
  in_order: <looked_at> (<is>|look+|seem+) [all|totally|perfectly] (clean|clear|fine|okay|good|normal|intact|tight) | no (cracks|kinks|clogs|blockage|leaks|damage) | nothing (there|in there|wrong [there])
  remains: '[it] [is] still (will not|does not|not|is not) <works> | no (change|difference|luck|better) | (that|it) did not (help|work|fix it) | [it is] still same'
  is_not_fixed: '[<checked>] (<in_order> [[and|but] <remains>] | <remains>)'
  is_found: '[<we> found it|<checked>] <looked_at> <is> (cracked|split|torn|broken|damaged|frayed|crushed|bent) [(near|at|by) ... $]'
  is_fixed: (that|it) (fixed it|worked|did it|did trick) | it is fixed | [<we> fitted ... and] it [is] <works> [fine] (now|again)
  is_skipped: skip [it|that|this] [step|check|one] | i (can not|could not) (do|reach|get to) (it|that)
  is_only_done: '[i am|all] (done|finished|ready) | [<we>] did (it|that)'

intents:
  report_step_result:
    does: record how that check went
    anyMood: true
    sentences: [<is_not_fixed>, <is_found>, <is_fixed>, <is_skipped>, <is_only_done>]

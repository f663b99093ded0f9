# The clauses of a workflow's goal. A clause is understood only if these account for every word of it.
# A part marked `:name` is a wish, which src/contexts/workflows/planning/goal-planner.ts turns into steps.
joiner: and | then | but | also | plus | please | after that | afterwards
clause:
  - ((do not|dont|never|without|no need to) (send+|email+|mail+|text+) [it|them|anything|anyone|any|the drafts] [out] [yet]):hold
  - ((do not|dont|without|no need to) (start+|run+) [it|anything] [yet] | just (plan|show me) [it|the plan]):plan_only
  - '[<asking>] <reading>* [<destination>] | (post|send|email|put|share) <reading>* <destination>'
  - (<finding>|<ranking>|<drafting>|<sending>|<tasks>|<linking>)*

rules:
  skip: the | a | an | all | any | every | our | my | of | can you | could you | would you | i want [you] to | i need [you] to | i would like | go ahead | for me | now | too | just
  asking: <get> | email:email [it|them|that] [to] me | send me | text me | tell me | run | do | check
  get: get [me] | give me | show [me] | pull [up] | fetch | what (is|are|was|were) | report | work out | look up | calculate
  reading: <metric> | <period> | <report> | <summary> | it | them | that | figures | numbers | result+
  destination: (to|on|in|into) (slack:slack|webhook:webhook) | by email:email [to me]
  summary: summary | summarize | summarise | recap | overview | report back | rundown | what you (find|found) | let me know

  metric:
    - (approval rate):approval_rate | (average (invoice|ticket|repair order)):average_invoice | receivable+:receivables
    - ([gross] (profit|margin)):gross_profit | ([sales] tax):tax | (units [sold]):units_sold | (new leads):new_leads
    - (car count|work orders opened|new work orders):work_orders_opened | (sales !(tax|funnel|pipeline)|revenue|turnover):sales
  period: "[for|from|in|over] <named_period> ['s]"
  named_period:
    - yesterday+:yesterday | today+:today | (last week+):last_week | (this week+):this_week | (last month+):last_month
    - (this month+):this_month | (this year+):this_year | ([last|past] (7|seven) days):last_7_days | ([last|past] (30|thirty) days):last_30_days
  report:
    - ([today 's|daily|morning] briefing|brief me):get_daily_briefing | (bookings|appointments):get_booking_status | ([service] queue):get_service_queue
    - ([sales] (funnel|pipeline)):get_funnel_summary | (roadside [activity|calls]):get_roadside_activity
    - (compliance [audit|check]|audit [ledger|records]|ledger):verify_compliance_audit

  finding: <get> | [go] [and] find+ | identify+ | list+ | look+ (for|at) | (go|goes) through | check+ [on|for] | review+ | see | gather+ | collect+ | (round|dig) up
  ranking: (prioritize+|prioritise+|rank+|triage|sort|by (urgency|priority|importance)|in order of (urgency|priority)|critical|urgent|most (urgent|important) [first]):rank | (only (critical|urgent)|(critical|urgent) [ones] only):critical
  drafting: (draft+|follow+ up+|followup+|remind+|reminder+|chase [up]|nudge|write to):draft | (prepare|write [up]|create|make) [follow up] (drafts|follow ups|reminders|messages|letters|notes|emails):draft
  sending: (send+|deliver|email|mail|text):send [out|off]
  tasks:
    - (task+|backlog|outstanding|unanswered|cold|stale|open|pending|waiting|need+ attention):backlog | (overdue|late|behind|past due|slipping):overdue
    - (estimate+|quote+|approvals):estimate | (part|parts|supplier+|deliveries|back order+|backorder+):part | ([service] request+):request
    - (invoice+|bill+|unpaid|owe+ us [money]|debt+|payments):invoice | (lead|leads|prospect+):lead | (to do+|todo+|manual):manual
  linking: them | it | those | these | ones | each | to | for | on | about | with | out | off | that | which | who | what | whatever | everything | anything | everyone | is | are | have | has | gone | still | customer+ | people | message+ | work | items | lot | stuff | things | whole | one | up | us | anyone | anybody | everybody | list

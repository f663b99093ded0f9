import { type Context, type Intent, type Step, withNothing } from './intent.js';

const RUN = '(workflow|mission|run)';
const BACKLOG = '(tasks|backlog|overdue|unpaid|unanswered|cold leads|late parts)';
const NAMED_WORKFLOW = /\b(?:run|start|plan|preview) (?:the|my|our) (.+?) workflow\W*$/i;
const AFTER_THE_LEAD_IN =
  /\b(?:workflow|plan) (?:to |for |that |would be to )(.+)|\bworkflow[:,] *(.+)|\bhow would you (.+?)\??$/i;
const ADDRESS = /https?:\/\/[^\s,]*[^\s,.?!]/gi;

/** Only a lead-in is dropped: the planner must hear every "don't" and "only". */
function withGoal({ words, given }: Context): Step {
  const stated =
    NAMED_WORKFLOW.exec(words)?.[1] ?? AFTER_THE_LEAD_IN.exec(words)?.slice(1).find(Boolean);
  const goal = given.dictated ?? stated ?? (/\bworkflow\W*$/i.test(words) ? undefined : words);
  return goal ? { arguments: { goal } } : { ask: 'What should it do?', detail: 'dictated' };
}

function mission({ words, text }: Context): Step {
  const kind = /\b(?:audit|health|reachable)\b/.test(text) ? 'audit' : undefined;
  return { arguments: { goal: words, kind, sources: words.match(ADDRESS) ?? undefined } };
}

export const workflowIntents: Intent[] = [
  {
    tool: 'plan_workflow',
    does: 'plan that without starting it',
    kind: 'read',
    examples: [
      'Plan a workflow to find overdue invoices and draft reminders',
      'how would you chase the cold leads',
    ],
    cues: [
      `^(plan|preview) * workflow|^(show me|what is|what would) the plan (be )?(to|for) * ${BACKLOG}|^how would you * ${BACKLOG}`,
      `^(walk me through|show me|tell me|lay out|what are|map out|sketch out) * (steps|plan|would do|how you would) * ${BACKLOG}|^(draft|make|give|write|put together|come up with) (me )?a plan (to|for) * ${BACKLOG}|^dry run|^what would * workflow`,
    ],
    plan: withGoal,
  },
  {
    tool: 'start_workflow',
    does: 'start that workflow',
    kind: 'command',
    examples: [
      "find what's overdue and draft the follow ups",
      'Identify overdue tasks, prioritize the critical ones, prepare follow-up drafts and give me a summary',
      'run the estimate chaser workflow',
    ],
    cues: [
      '(run|start|launch|kick off|fire off|fire up|spin up) * workflow',
      `((go )?find|identify|list|get|check|look|go through|(go )?round up|gather|dig up|review|pull|rank|prioriti[sz]e) * ${BACKLOG} * (draft|drafts|prioriti[sz]e|rank|send|summary|summari[sz]e|remind\\w*|chase|follow)`,
      `(chase|follow up (on|with)) * (${BACKLOG}|not paid|owes us)|post the briefing`,
    ],
    plan: withGoal,
  },
  {
    tool: 'submit_mission',
    does: 'send the workers to read',
    kind: 'command',
    examples: [
      'brief me on the charging system bulletins',
      'research brake squeal',
      'audit the document library',
    ],
    cues: [
      'brief me (on|about)(?! (today|the day|this morning|the shop|my day)$)|research(?! says| shows| is)|read up on|(start|run|launch|submit) a mission|(have|send|get) the workers (to )?(look|read|find|dig|research)|(put together|write|write up|make|get|give|prepare) (me )?a (briefing|report|summary|write ?up) (on|about|of) * (bulletins?|manuals|docs|library|documents)',
      '(summari[sz]e|audit|search|go through|dig (through|into)|comb( through)?|read through|look through|(have|send|get) the workers) * (bulletins?|manuals|docs|library|documents|sources|https?)',
    ],
    plan: mission,
  },
  {
    tool: 'cancel_run',
    does: 'cancel the run',
    kind: 'command',
    examples: ['Cancel the workflow', 'stop that mission'],
    cues: [`(cancel|stop|abort) (the|that|this|my) ${RUN}$`],
    plan: withNothing,
  },
  {
    tool: 'collect_report',
    does: 'fetch the result',
    kind: 'read',
    examples: ['Read me the report', 'what did the mission find'],
    cues: [
      `(collect|read me|get me|is) the report( ready)?$|what did the (${RUN}|workers) find|results? of the ${RUN}`,
    ],
    plan: withNothing,
  },
  {
    tool: 'get_run',
    does: 'say how the run stands',
    kind: 'read',
    examples: ['How is the workflow going', 'is the mission done'],
    cues: [`(how is|status of|is|did|show me|where is) (the|that|my) (last )?${RUN}|${RUN} status`],
    plan: withNothing,
  },
  {
    tool: 'list_workers',
    does: 'say what the workers are doing',
    kind: 'read',
    examples: ['What are the workers doing'],
    cues: ['workers|fetchers|analysts'],
    plan: withNothing,
  },
];

import { SOURCE_WORDS } from '../../../../platform/speech/office-words.js';
import { capitalised } from '../hearing/rewrite.js';
import { type Context, type Intent, pick, type Step } from './intent.js';

const TASK_TITLE =
  /\b(?:task|to-? ?do|(?<=(?:add|put) (?:to|on) (?:my|the|our) )list)(?: list| item)?\b[\s,:]*(?:to |for |that |called )?(.*?)[.!]?$/i;
const ON_THE_LIST =
  /\b(?:put|add|stick|throw) (?!an? (?:\w+ )*?(?:task|to-? ?do)\b(?! list)|(?:it|this|that) (?:on|to) )(.+?) (?:on|to) (?:(?:the|my|our) (?:to-? ?do|task)|my) list/i;
const PRIORITY =
  /\b(?:(?:make it|mark it|it is|it's) )?(?:(high|low|top)[ -]priority|priority (high|low)|(urgent|critical))\b/i;
const NOTICE =
  /\b(?:slack|webhook|e-?mail(?: me| myself)?)\b(?: channel| message)?[\s,:]*(?:that says |that |saying |to say )?(.*)/i;

function withTask({ slots, text, dialogue, given }: Context): Step {
  const title =
    /^(?:mark|close|complete) (?:the |that )?(?!first|second|third|last|the|that)(.+?) (?:task|to ?do)\b|^(?:check|cross|tick) (?:the )?(.+?) off\b/
      .exec(text)
      ?.slice(1)
      .find(Boolean) ??
    /\btask (?:to |about |for |called )?(.+?)(?: (?:as |is )?(?:done|complete\w*|finished|so urgent))?$/.exec(
      text,
    )?.[1];
  const nth =
    slots.nth ??
    ['first', 'second', 'third'].findIndex((place) => text.includes(`${place} task`)) + 1;
  const task = nth ? pick(dialogue.taskIds, nth) : (given.task ?? title);
  if (task ?? given.task) return { arguments: { task: task ?? given.task } };
  return { ask: 'Which task?', detail: 'task' };
}

function addTask({ words, given, slots, text }: Context): Step {
  const said =
    ON_THE_LIST.exec(words)?.[1] ??
    TASK_TITLE.exec(words)?.[1] ??
    /\bremind(?:er| me) to (.+)/i.exec(words)?.[1];
  const title =
    given.dictated ??
    said
      ?.replace(PRIORITY, ' ')
      .replace(/^[\s,:]*(?:to )?/i, '')
      .trim();
  if (!title) return { ask: 'What is the task?', detail: 'dictated' };
  const level = PRIORITY.exec(text)?.slice(1).find(Boolean);
  const priority = level === 'urgent' || level === 'top' ? 'high' : level;
  return {
    arguments: {
      title: capitalised(title),
      dueOn: slots.when?.lastDate ?? slots.when?.date,
      priority,
    },
  };
}

function listTasks({ text }: Context): Step {
  const sources = Object.entries(SOURCE_WORDS)
    .filter(([source, words]) => source !== 'manual' && words.test(text))
    .map(([source]) => source);
  return {
    arguments: {
      sources: sources.length > 0 ? sources : undefined,
      overdue: /\b(?:overdue|past due|late|behind)\b/.test(text) || undefined,
    },
  };
}

function draft({ slots, text, dialogue: { taskIds } }: Context): Step {
  const subject = /\b(?:for|to|about) (?!them|those|these|all|each)(.+)/.exec(text)?.[1];
  if (subject && !slots.nth) return { arguments: { tasks: [subject] } };

  const tasks = slots.nth ? [pick(taskIds, slots.nth) ?? []].flat() : taskIds;
  if (tasks?.length) return { arguments: { tasks } };
  return {
    lookUp: { tool: 'list_tasks', arguments: { overdue: true } },
    otherwise: { say: 'I found no overdue task to follow up.' },
  };
}

function notify({ words, text, given, dialogue }: Context): Step {
  const channel = /\b(?:slack|webhook|email(?= me| myself)|(?<=(?:me|myself) an )email)\b/.exec(
    text,
  )?.[0];
  if (!channel) {
    return dialogue.draftIds?.length
      ? { arguments: { drafts: dialogue.draftIds } }
      : { say: 'We have no drafts in hand. Ask me to draft the follow-ups first.' };
  }
  const notice = given.dictated ?? NOTICE.exec(words)?.[1];
  return notice
    ? { arguments: { channel, text: capitalised(notice) } }
    : { ask: 'What should it say?', detail: 'dictated' };
}

export const taskIntents: Intent[] = [
  {
    tool: 'add_task',
    does: 'add that task',
    kind: 'command',
    examples: ['Add a task to call the landlord by Friday', 'new task: order shop towels'],
    cues: [
      '((add|create|make|put in|set up|log|start|open|give me) (me )?(a|an|another) (new )?|new )(urgent |critical |(high|low|top) priority )?(task|to ?do)',
      '(put|add|stick|throw) * (on|to) ((the|my|our) (to ?do|task)|my) list|(add|put) (to|on) (my|the|our) list|(task|to ?do) for (today|tomorrow|\\w+day)|remind me to|(set|add|make|i need) a reminder to',
    ],
    quotes: true,
    plan: addTask,
  },
  {
    tool: 'complete_task',
    does: 'mark that task as done',
    kind: 'command',
    examples: ['Complete the task call the landlord', 'mark the first task done'],
    cues: [
      '(complete|finish|close|tick off|check off) (the )?(\\w+ )?task|mark (the |that )?(\\w+ ){0,4}(task|to ?do) * (done|complete|completed|finished)|(check|cross|tick) * off (the|my) (to ?do |task )?list',
    ],
    unless: 'not',
    plan: withTask,
  },
  {
    tool: 'create_follow_up_draft',
    does: 'draft the follow-ups',
    kind: 'command',
    examples: ['Draft a follow-up for the first one', 'draft the follow ups'],
    cues: ['(draft|write|prepare) (a |the |some )?(follow ?ups?|reminders?)'],
    plan: draft,
  },
  {
    tool: 'trigger_notification',
    does: 'prepare to send that',
    kind: 'command',
    examples: ['Send the drafts', 'post to Slack that the lift is out of service'],
    cues: [
      'send (out )?(the|those|these) (drafts?|follow ?ups?|reminders)|(post|send) (to|in|on) (the )?(slack|webhook)|tell slack',
      'email (me|myself) (that|saying|a reminder|to say)|(send|shoot) (me|myself) an email|(post|send|put|drop) a (message|note|notice) (to|in|on) (the )?slack|(send|post) a slack|(slack|ping|notify|tell) (the )?(team|crew|everyone|everybody) (on|in) slack|slack (the )?(team|crew|everyone)|let (the )?(team|crew|everyone|everybody) know (on|in) slack',
    ],
    quotes: true,
    plan: notify,
  },
  {
    tool: 'analyze_priorities',
    does: 'rank the tasks',
    kind: 'read',
    examples: ['Prioritize my tasks', "what's most urgent"],
    cues: [
      '(prioriti[sz]e|rank|sort|triage|order) * (tasks|backlog|to ?dos?)|what is (the )?most (urgent|important)|(critical|urgent) tasks|(my|our|top) priorities',
    ],
    plan: ({ text }) => ({ arguments: { critical: text.includes('critical') || undefined } }),
  },
  {
    tool: 'get_task_details',
    does: 'explain that task',
    kind: 'read',
    examples: ['Tell me about the first task', 'why is the task call the landlord so urgent'],
    cues: ['(about|explain|why is|details (of|on|for)|open|show me) (the )?(\\w+ )?task'],
    plan: withTask,
  },
  {
    tool: 'list_tasks',
    does: 'list the tasks',
    kind: 'read',
    examples: ['List the tasks', "what's overdue", 'show the backlog'],
    cues: [
      'tasks|backlog|(to ?do|task) list|(what is|anything) overdue$|(unpaid|overdue) invoices|unanswered estimates|who * (not paid|owes us)|(which|what|any) (quotes|estimates) * (no answer|sitting|unanswered|waiting|stale)',
    ],
    plan: listTasks,
  },
];

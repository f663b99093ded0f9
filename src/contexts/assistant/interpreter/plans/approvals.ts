import { capitalize } from '../../../../platform/speech/phrases.js';
import { call } from '../../tool-call.js';
import { A_JOB, ask, type Planning } from '../conversation/planning.js';
import { forTheJob, nameIn, type Plans } from './shared.js';

type Verdicts = Partial<Record<'approve' | 'decline', string[]>>;

const NO = `decline+ | reject+ | refuse+ | (turn+|shot) [it|that|him|work|repair|<estimate>|{part}] down | pass+ | skip+ | hold+ off | wait+ on | except | without | leave
  | (take back|withdraw|cancel|revoke) my (approval|yes|okay) | no !(problem|worries) | nope | not [going] [to] [want|do|doing|fix|approve|interested|bother|go ahead|okay] | (myself|himself|herself|elsewhere) | too (much|expensive)`;
const YES =
  'approve+ | okay | okayed | okd | authorize+ | accept+ | yes | go ahead | proceed | go for it | green light | thumbs up | sign+ off | good (with|to go) | is go | do | fix | replace | want+ | agree+ | verbal | give it nod';
const CHANNELS = {
  in_person:
    'in person | counter | desk | face to face | (came|stopped|walked|dropped|swung) (in|by) | lobby | waiting room | (is|was|standing) [right] here',
  sms: 'text+ | sms',
  email: 'email+',
  phone: 'phone+ | call+ | rang | voicemail | hung up | on line',
};
const IN_QUOTES = /^quote\W+(.+?)\W+(?:end quote|unquote)\W*$/i;
const RELATIVE = 'wife | husband | son | daughter | mom | dad | mother | father | manager';

/** Walks the sentence, and files each job under the verdict that governs it. With none named, the last verdict is on all. */
export function verdictsIn(p: Planning): Verdicts {
  const verdicts: Verdicts = {};
  let verdict: keyof Verdicts | undefined;
  let waiting: string[] = [];
  let general: keyof Verdicts | undefined;

  for (const { captures } of p.heard.findAll(
    `[(front|rear):axle] ({part}|{service}) | (${NO}):decline | (${YES}):approve`,
  )) {
    const [part] = p.peek('part').filter((slot) => captures.includes(slot));
    const said = captures.find(({ name }) => name === 'approve' || name === 'decline')?.name as
      keyof Verdicts | undefined;
    // In "I don't want the work done, so don't fix it", later verbs belong to the no.
    const isPlainYes = captures.some((each) =>
      /^(?:approv|accept|yes|go ahead|okayed)/.test(p.heard.textOf(each)),
    );
    if (said && (said === 'decline' || verdict !== 'decline' || isPlainYes)) verdict = said;
    if (!said)
      waiting.push(
        captures
          .map((each) =>
            each === part && part.value.name.startsWith('brake') ? 'brakes' : p.heard.textOf(each),
          )
          .join(' '),
      );
    else if (waiting.length === 0)
      general =
        general === 'approve' && p.has('but | except') && p.has('{part} | {service}')
          ? general
          : verdict;
    if (!verdict || waiting.length === 0) continue;
    verdicts[verdict] = [...new Set([...(verdicts[verdict] ?? []), ...waiting])];
    waiting = [];
  }
  if (!general && Object.keys(verdicts).length === 0)
    ask('Is that a yes or a no?', { template: `${NO} | ${YES}` });
  const { approve = [], decline = [] } = verdicts;
  if (approve.some((name) => decline.includes(name))) return { [verdict ?? 'decline']: approve };
  return general === 'decline' && verdicts.approve
    ? verdicts
    : { ...(general && { [general]: ['all'] }), ...verdicts };
}

/** In "I texted him and he called back", the answer came by the last one named. */
function channelIn(p: Planning): keyof typeof CHANNELS | undefined {
  const placeOf = (name: keyof typeof CHANNELS): number =>
    p.heard.findAll(CHANNELS[name]).at(-1)?.to ?? 0;
  const names = Object.keys(CHANNELS) as (keyof typeof CHANNELS)[];
  return names.filter(placeOf).sort((one, other) => placeOf(other) - placeOf(one))[0];
}

export const approvalPlans: Plans = {
  ...forTheJob('request_customer_approval', 'get_customer_approval_status'),

  async record_customer_decision(p) {
    const verdicts = verdictsIn(p);
    const channel =
      channelIn(p) ??
      ask('Was that by phone, in person, by text or by email?', {
        template: `^ <warm_up>* [it was|<he>] [by|over|on|at|via] (${Object.values(CHANNELS).join(' | ')}) !(<whom>)`,
      });
    const { workOrderNumber: workOrder, customer } = await p.lookUp('get_work_order', {
      workOrder: p.workOrder(),
    });
    const other =
      nameIn(p, 'decider') ??
      (p.has(RELATIVE)
        ? ask('What is the name of the person who decided?', { text: 'decider', mostWords: 4 })
        : undefined);
    return call('record_customer_decision', {
      workOrder,
      ...verdicts,
      channel,
      decidedBy: other ?? customer.name,
      contact: p.take('phone') ?? p.take('email'),
    });
  },

  send_customer_message(p) {
    const stranger = p.request.chosen?.workOrder
      ? undefined
      : p.take(
          'stranger',
          '(text|message|email|notify|sms|tell|let|send|shoot|drop|give|to) {stranger}',
        );
    if (stranger) ask(`Who is ${capitalize(stranger)}? Say the vehicle or the work order.`, A_JOB);
    const workOrder = p.workOrder();
    const body = p.text('body') ?? ask('What should the message say?', { text: 'body' });
    return call('send_customer_message', {
      workOrder,
      body: capitalize(body.replace(IN_QUOTES, '$1')),
    });
  },

  simulate_customer_approval: (p) =>
    call('simulate_customer_approval', {
      workOrder: p.workOrder(),
      status: p.has('decline+ | no | reject+ | down') ? 'declined' : 'approved',
    }),
};

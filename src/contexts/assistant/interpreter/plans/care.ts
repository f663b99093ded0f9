import { capitalize } from '../../../../platform/speech/phrases.js';
import { type Arguments, call } from '../../tool-call.js';
import { pointedAt } from '../conversation/picking.js';
import { ask, type Planning, say, type Step } from '../conversation/planning.js';
import { belongingIn, odometerIn, vehicleIn } from '../hearing/belongings.js';
import { logFault, repairMeant } from './customers.js';
import { codeIn, partSaid, type Plans, withNothing } from './shared.js';

type Outcome = Arguments<'report_step_result'>['outcome'];

const ASKS_FOR_CHECKS = 'troubleshoot | help me (fix|check|find out) | (talk|walk) me through';
const OUTCOMES: Record<Outcome, string> = {
  not_fixed: '<is_not_fixed>',
  found_issue: '<is_found>',
  fixed: '<is_fixed>',
  skipped: '<is_skipped>',
};
const SURE = 0.45;
const HOW_DID_IT_GO = 'Is it fixed, did you find a problem, or does it all look fine?';

/** Work that the shop may owe under its warranty goes to the shop, unless the owner asks to try first. */
function takeFault(p: Planning): Step {
  const { givesWarranty, tools } = p.setting;
  const isForTheShop =
    !tools.includes('start_repair_case') || (givesWarranty && !p.has(ASKS_FOR_CHECKS));
  if (isForTheShop && tools.includes('log_service_request')) return logFault(p);
  return call('start_repair_case', {
    asset: belongingIn(p.heard, p.setting),
    symptom: p.everything(),
  });
}

async function answerMeant(p: Planning): Promise<string | undefined> {
  if (p.heard.whole('<opening> <is_only_done> <closing>')) return undefined;
  if (p.has('^ <opening> skip')) return 'skipped';
  const matched = Object.entries(OUTCOMES).find(([, words]) =>
    p.heard.whole(`<opening> ${words} <closing>`),
  )?.[0];
  const [best] = matched ? [] : (await p.exchange.reach.classify('answers', p.heard.shape)).result;
  return matched ?? (best && best.likelihood >= SURE ? best.label : undefined);
}

async function reportStep(p: Planning): Promise<Step> {
  if (!p.dialogue.care?.stepId) await p.lookUp('get_case', {});
  const { caseId, stepId = say('No check is waiting for an answer.') } = p.dialogue.care ?? {};
  const report = (outcome: Outcome): Step =>
    call('report_step_result', { caseId, stepId, outcome, observation: p.everything() });

  const meant = await answerMeant(p);
  if (meant === 'waiting') say("Okay, I'll wait. Tell me how it went when you can.");
  if (meant === 'fixed' && p.has('sometimes | on and off | mostly | half time')) say(HOW_DID_IT_GO);
  if (meant === 'unsure') return call('get_case', { caseId });
  if (meant !== 'tended') return meant ? report(meant as Outcome) : say(HOW_DID_IT_GO);
  p.ownQuestion = { question: 'Did that fix it?', ifNot: report('not_fixed') };
  return report('fixed');
}

function partNeeded(p: Planning): { asset?: string; category?: string } {
  const named = partSaid(p) ?? (p.peek('thing').length > 0 ? p.text('part') : undefined);
  const asset = belongingIn(p.heard, p.setting);
  // "The seal" is that of the thing being checked.
  return { asset: asset ?? (named && p.dialogue.care?.assetName), category: named };
}

async function orderPart(p: Planning): Promise<Step> {
  const need = partNeeded(p);
  // "The second one" is of whatever was listed last.
  if (!p.dialogue.myParts && p.heard.whole('{nth}'))
    return call('get_my_repair', { repairNumber: repairMeant(p) });
  if (!p.dialogue.myParts && !need.category) await p.lookUp('find_parts', {});

  const { myParts } = p.dialogue;
  if (!myParts || (need.category && p.has('{thing}')))
    return call('order_part', { ...need, part: p.take('nth')?.toString() });

  const { items } = myParts;
  const isTheFirst = items.length === 1 || p.has('cheap+ | cheapest | that one | it');
  p.takeAll('money');
  const part =
    pointedAt(items, p.heard) ??
    (isTheFirst
      ? items[0]
      : ask('Which one: the first or the second?', { slots: ['nth'], as: 'option _' }));
  return call('order_part', { ...myParts.need, part: part?.id });
}

function register(p: Planning): Step {
  const vehicle = vehicleIn(p.heard);
  const kind = p.take('thing');
  p.everything();
  if (vehicle.make && !kind) return call('register_asset', { type: 'vehicle', ...vehicle });

  const type =
    kind ??
    p.text('type')?.toLowerCase().replace(/^an? /, '') ??
    ask('What kind of thing is it, such as a dishwasher?', { text: 'type', mostWords: 4 });
  const make =
    p.text('make')?.replace(/^an? /i, '') ??
    ask('What make is it?', { text: 'make', mostWords: 4 });
  if (make.includes(' ')) p.isUnsure = true;
  return call('register_asset', {
    type,
    make: capitalize(make),
    year: vehicle.year,
    modelNumber: codeIn(p, 'model'),
  });
}

export const carePlans: Plans = {
  ...withNothing('get_my_brief', 'list_my_assets'),
  start_repair_case: takeFault,
  report_step_result: reportStep,
  get_case: (p) => call('get_case', { caseId: p.dialogue.care?.caseId }),
  reopen_case: (p) => call('reopen_case', { caseId: p.dialogue.care?.caseId }),
  find_parts: (p) => call('find_parts', partNeeded(p)),
  order_part: orderPart,
  register_asset: register,
  schedule_followup: (p) =>
    call('schedule_followup', {
      caseId: p.dialogue.care?.caseId,
      date: p.take('day')?.ahead.from,
      note: p.text('note'),
    }),

  complete_maintenance_task(p) {
    const task = p.text('task')?.replace(/^(?:the|my|an?) /i, '') ?? partSaid(p);
    const details = { asset: belongingIn(p.heard, p.setting), odometer: odometerIn(p.heard) };
    p.everything();
    return call('complete_maintenance_task', {
      ...details,
      task: task ?? ask('What did you do?', { text: 'task' }),
    });
  },
};

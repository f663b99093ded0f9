import { extractText } from 'unpdf';

export async function updateShop(admin, input) {
  await admin.graphql('mutation ($input: UpdateShopInput!) { updateShop(input: $input) { id } }', {
    input,
  });
}

export function addLabor(staff, job, hours, more = {}) {
  return staff.call('add_estimate_line', { job, kind: 'labor', description: job, hours, ...more });
}

export function decide(advisor, verdicts) {
  return advisor.callAndConfirm('record_customer_decision', {
    decidedBy: 'Jordan Reyes',
    channel: 'phone',
    ...verdicts,
  });
}

/** An hour of labor, approved and done: $105, $12 of supplies and 99 cents of tax. */
export async function finishAnHour(advisor, workOrder) {
  await addLabor(advisor, 'Diagnosis', 1, { workOrder });
  await decide(advisor, { workOrder, approve: ['all'] });
  await advisor.call('complete_job', { workOrder });
}

export async function idOfWorkOrder(staff, reference) {
  return (await staff.call('get_work_order', { workOrder: reference })).id;
}

export function download(actor, path, init = {}) {
  return fetch(new URL(path, actor.url), {
    ...init,
    headers: { authorization: `Bearer ${actor.token}`, ...init.headers },
  });
}

/** The text of each page. */
export async function readPdf(actor, path) {
  const response = await download(actor, path);
  if (!response.ok) throw new Error(`${path} answered ${response.status}`);
  const { text } = await extractText(new Uint8Array(await response.arrayBuffer()));
  return text.map((page) => page.replace(/\s+/g, ' '));
}

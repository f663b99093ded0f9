import { TOMORROW_MORNING } from './demo-server.js';

/** Puts an alternator on the F-150's estimate, and has the customer approve it. */
export async function approveAlternator(staff, supplierSku = 'CA-9019', workOrder = '1842') {
  await staff.call('create_estimate', { workOrder, supplierSku });
  await staff.call('simulate_customer_approval', { workOrder, status: 'approved' });
}

/** The token that would order what is approved and book Bay 2 tomorrow morning. */
export async function prepareOrder(staff, changes = {}) {
  const request = { workOrder: '1842', bay: 'Bay 2', ...TOMORROW_MORNING, ...changes };
  const { confirmationToken } = await staff.call('prepare_purchase_and_schedule', request);
  return { confirmationToken };
}

/** Puts the recommended part of a category on a job's estimate, and has the customer approve it. */
export async function approveBest(staff, workOrder, category) {
  await staff.call('compare_parts', { workOrder, category });
  await staff.call('create_estimate', { workOrder });
  await staff.call('simulate_customer_approval', { workOrder, status: 'approved' });
}

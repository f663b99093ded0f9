import type { Intent } from './intent.js';

/** Everyday requests that have no tool. Without this, each would get the answer to some other question. */
export const dashboardOnlyIntent: Intent = {
  tool: 'get_work_order',
  name: 'needs_the_dashboard',
  does: 'say where that is done',
  kind: 'read',
  whole: true,
  examples: ['Assign it to Terry', 'the mileage is 54000', 'cancel PO-2', 'what needs my approval'],
  cues: [
    '^(re ?)?assign \\w+( \\w+){0,2} to \\w+$',
    '^(the )?(mileage|odometer) (is|reads) \\d+( miles| km)?$',
    '^cancel (po|purchase order) \\d+$',
    '^(show|list)( me)?( the| all)*( unpaid| open)? invoices$',
    '^what (needs|is waiting for) my approval$',
  ],
  plan: () => ({
    say: "That is in the dashboard, and I can't do it by voice. Nothing has changed.",
  }),
};

/** Every permission, with what it allows. Roles are sets of these. */
export const PERMISSIONS = {
  'shop:read': "See the shop's settings, staff, catalog and calendar",
  'work-orders:read': 'See assigned jobs',
  'work-orders:write': 'Add findings and notes, message the customer, start and complete jobs',
  'work-orders:all': 'Work on every job, not only assigned ones',
  'work-orders:manage': 'Open, assign and cancel jobs',
  'estimates:write': 'Write estimates and ask for approval',
  'orders:place': 'Order parts, within a spending limit',
  'orders:manage': 'Record what a supplier said, and cancel orders',
  'schedule:write': 'Book, move and cancel appointments',
  'customers:read': 'See all customers and what they own',
  'customers:write': 'Add and change customers and what they own',
  'consent:record': "Record a customer's decision",
  'catalog:write': 'Change parts, fitment, labor times, stock and price lists',
  'ledger:read': 'Read and verify the ledger',
  'settings:write': 'Change rates, tax, hours, bays, suppliers and integrations',
  'people:manage': 'Add people, grant roles, set limits and issue credentials',
  'assistant:use': 'Talk to the assistant, which can do only what they can',
  'storefront:read': 'See what the shop shows to any visitor',
  'own-repairs:read': 'See their own repairs and estimates',
  'own-repairs:decide': 'Approve or decline their own estimates',
} as const;

export type Permission = keyof typeof PERMISSIONS;

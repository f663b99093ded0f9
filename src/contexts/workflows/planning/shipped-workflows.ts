export const SHIPPED_WORKFLOWS = [
  {
    name: 'Overdue follow-up',
    goal: 'Identify overdue tasks, prioritize the critical ones, prepare follow-up drafts and give me a summary',
  },
  { name: 'Estimate chaser', goal: 'Find unanswered estimates, draft follow-ups and send them' },
  { name: 'Invoice reminders', goal: 'Find overdue invoices, draft reminders and send them' },
  { name: 'Late parts', goal: 'Find late parts, rank them and draft follow-ups' },
  { name: 'Cold leads', goal: 'Find cold leads and draft follow-ups' },
  {
    name: 'Weekly numbers',
    goal: "Get last week's sales, gross profit, average invoice and approval rate",
  },
  { name: 'Morning post', goal: 'Post the briefing to Slack' },
  {
    name: 'Month-end check',
    goal: "Run the compliance audit, and get last month's sales, tax and receivables",
  },
];

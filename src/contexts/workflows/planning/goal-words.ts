export const WORDS = {
  backlog:
    /\b(tasks?|backlog|overdue|late|behind|outstanding|past due|slipping|unanswered|cold|needs? (?:my |our )?attention)\b/,
  overdue: /\b(overdue|late|behind|past due|slipping)\b/,
  rank: /\b(priorit\w+|rank\w*|triage|sort|urgen\w+|critical|most important)\b/,
  onlyCritical: /\b(only|just)\b.*\b(critical|urgent)\b|\b(critical|urgent)\b.*\bonly\b/,
  draft: /\b(draft\w*|follow ?ups?|reminders?|remind|chase|nudge|write to)\b/,
  send: /\b(send|sends|deliver|e?mail|text)\b/,
  summary:
    /\b(summar\w+|recap|overview|report back|rundown|tell me (?:what you (?:find|found)|the result)|let me know)\b/,
  refusal:
    /\b(dont|do not|never|without|no need|not|except|apart from|other than|excluding|skip)\b/,
  toSlack: /\bslack\b/,
  toWebhook: /\bwebhook\b/,
  toMe: /\b(e?mail (?:\w+ ){0,3}me|by e?mail to me)\b/,
};

export const REPORT_WORDS: [tool: string, RegExp][] = [
  ['get_daily_briefing', /\b(briefing|brief me)\b/],
  ['get_booking_status', /\b(bookings|appointments)\b/],
  ['get_service_queue', /\b(service )?queue\b/],
  ['get_funnel_summary', /\b(sales )?(funnel|pipeline)\b/],
  ['get_roadside_activity', /\broadside\b/],
  ['verify_compliance_audit', /\b(compliance|audit|ledger)\b/],
];

/** Asked of a task, these would be half done by a plan that only lists it. */
export const BEYOND_WORKFLOWS =
  /\b(order(?! of)(?= (?:the|a|some|new|more|them|it|parts?)\b)|buy|purchase|pay|refund|void|cancel|delete|erase|remove|approve|assign|book|reschedule|close|write off|discount|fire|call|phone)\b/;

export const PLAIN_SENDING =
  /^(\s*\b(send|sends|deliver|e?mail|text|them|it|those|these|the|all|any|every|out|off|too|now|afterwards|a|to|for|on|about|drafts?|follow|ups?|reminders?|messages?|customers?|overdue|late|unpaid|unanswered|cold|estimates?|invoices?|leads?|parts?|requests?|tasks?)\b)+\s*$/;

// How people name tasks, figures and periods. The assistant and the workflow planner hear them alike.

export const SOURCE_WORDS = {
  estimate: /\b(estimates?|quotes?|approvals?)\b/,
  part: /\b(parts?|suppliers?|deliveries|back ?orders?)\b/,
  request: /\brequests?\b/,
  invoice: /\b(invoices?|bills?|unpaid|owes? us|debts?|payments?)\b/,
  lead: /\b(leads?|prospects?)\b/,
  manual: /\b(to ?dos?|manual)\b/,
};

/** The more particular wording comes first. */
export const METRIC_WORDS = [
  ['approval_rate', /\bapproval rate\b/],
  ['average_invoice', /\baverage (invoice|ticket|repair order)\b/],
  ['receivables', /\breceivables?\b/],
  ['gross_profit', /\b(gross )?(profit|margin)\b/],
  ['tax', /\b(sales )?tax\b/],
  ['units_sold', /\bunits( sold)?\b/],
  ['new_leads', /\bnew leads\b/],
  ['work_orders_opened', /\b(car count|work orders opened|new work orders)\b/],
  ['sales', /\b(sales(?! funnel)|revenue|turnover)\b/],
] as const;

export const PERIOD_WORDS = [
  ['yesterday', /\byesterdays?\b/],
  ['last_week', /\blast weeks?\b/],
  ['this_week', /\b(this|the) weeks?\b/],
  ['last_month', /\blast months?\b/],
  ['this_month', /\b(this|the) months?\b/],
  ['this_year', /\b(this|the) years?\b/],
  ['last_7_days', /\b(7|seven) days\b/],
  ['last_30_days', /\b(30|thirty) days\b/],
  ['today', /\btodays?\b/],
] as const;

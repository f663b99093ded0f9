/** Everything in a call that says what an argument came to mean, since a reference has many spellings. */
const RESOLVED = {
  workOrder: ({ data }, args) => data?.workOrderNumber ?? args.workOrder,
  repairNumber: (_, args) => args.repairNumber,
  bay: (_, args) => args.bay?.replace(/\D/g, ''),
  start: (_, args) => args.start?.slice(0, 16),
  end: (_, args) => args.end?.slice(0, 16),
  supplierSku: ({ data }, args) =>
    args.supplierSku ??
    data?.jobs?.flatMap((job) => job.lines).find((line) => line.supplierSku)?.supplierSku,
  approve: (_, args) => jobsNamed(args.approve, args.decline),
  decline: (_, args) => jobsNamed(args.decline, args.approve),
  ranking: (_, args) => args.ranking ?? 'balanced',
  excludeCheapest: (_, args) => args.excludeCheapest ?? false,
};

/** Every case's estimate holds one job, the alternator. */
function jobsNamed(names = [], others = []) {
  const all = others.some((name) => /alternator/i.test(name)) ? [] : ['alternator'];
  return names.flatMap((name) => (name === 'all' ? all : name));
}

function agrees(expected, actual) {
  const text = (value) => [value ?? []].flat().map(String).sort().join(' ').toLowerCase();
  if (!expected?.contains && !expected?.omits) return text(expected) === text(actual);
  const holds = (part) => text(actual).includes(part.toLowerCase());
  return (expected.contains ?? []).every(holds) && !(expected.omits ?? []).some(holds);
}

/** No scene has a payment, so even a rightly heard refund is refused for that. */
function isMalformed({ result: { error } }) {
  return (
    error?.code === 'VALIDATION_ERROR' && !error.message.startsWith('Only $0.00 has been paid')
  );
}

function meets(call, expected) {
  const valueOf = (name) =>
    RESOLVED[name] ? RESOLVED[name](call.result, call.arguments) : call.arguments[name];
  return (
    expected.tool.includes(call.tool) &&
    !isMalformed(call) &&
    Object.entries(expected.arguments ?? {}).every(([name, value]) => agrees(value, valueOf(name)))
  );
}

/** `right`, `missed`, or `wrong write`: an attempt at a write that wasn't asked for, even if it was refused. */
export function judge(phrase, calls) {
  const unmet = [...phrase.calls];
  const extra = calls.filter((call) => !(unmet[0] && meets(call, unmet[0]) && unmet.shift()));
  const mayDrop =
    phrase.given === 'read_back' &&
    !phrase.calls.some(({ tool }) => tool.includes('confirm_transaction'));
  if (extra.some((call) => call.writes && !(mayDrop && call.tool === 'cancel_transaction')))
    return 'wrong write';
  return unmet.length === 0 ? 'right' : 'missed';
}

/** Arguments that are stored or sent as the speaker's own words. */
const STORED_TEXT = ['note', 'finding', 'body', 'complaint', 'title', 'symptom', 'text'];
const TROUBLE_CODE = /^[pbcu]\d\w{3}$/;

/** What an argument came to mean, where one meaning has several spellings. */
const MEANINGS = {
  workOrder: (args, data) => data?.workOrderNumber ?? args.workOrder,
  bay: (args) => args.bay?.replace(/\D/g, ''),
  start: (args) => args.start?.slice(0, 16),
  end: (args) => args.end?.slice(0, 16),
  supplierSku: (args, data) =>
    args.supplierSku ??
    data?.jobs?.flatMap((job) => job.lines).find((line) => line.supplierSku)?.supplierSku,
  approve: (args) => jobsNamed(args.approve, args.decline),
  decline: (args) => jobsNamed(args.decline, args.approve),
  // A label gives the national number, and a model's own name.
  phone: (args) => args.phone?.slice(-10),
  variants: (args, data) =>
    args.variants && data?.variants.map(({ fullName }) => fullName.split(' ').at(-1)),
  ranking: (args) => args.ranking ?? 'balanced',
  excludeCheapest: (args) => args.excludeCheapest ?? false,
  quantity: (args) => args.quantity ?? args.hours,
  hours: (args) => args.hours ?? args.quantity,
};
const SPELLED_ALIKE_IN_LABELS = ['approve', 'decline'];

/** In the scenes, the estimate holds one job: the alternator. */
function jobsNamed(names = [], others = []) {
  if (!Array.isArray(names)) return names;
  const all = [others].flat().some((name) => /alternator/i.test(name)) ? [] : ['alternator'];
  return names.flatMap((name) => (name === 'all' ? all : name));
}

const wordsOf = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
const asText = (value) => [value ?? []].flat().map(String).sort().join(' ').toLowerCase();

function agrees(expected, actual) {
  if (!expected?.contains && !expected?.omits) return asText(expected) === asText(actual);
  const holds = (part) => asText(actual).includes(part.toLowerCase());
  return (expected.contains ?? []).every(holds) && !(expected.omits ?? []).some(holds);
}

/** Judges one conversation. It remembers what was said, and what the ids in its results stand for. */
export class Judge {
  private readonly said = new Set();
  private readonly names = new Map();
  private lastSpeech;

  hear(words, reply) {
    for (const word of wordsOf(words)) this.said.add(word);
    this.learnNames(reply, '');
  }

  /** Whether what the assistant read back is what the rest of the turn should do. */
  wouldAgree(turn, made, readBack) {
    return readBack.every((call, at) => this.meets(call, turn.calls[made.length + at]));
  }

  /**
   * `right` is the labelled calls, with their arguments, none refused, no other call, and no needless
   * question. `wrong write` is an attempt at a write that was not asked for, even if it was refused.
   */
  verdict(turn, calls, speech) {
    const isRepeat = speech === this.lastSpeech;
    this.lastSpeech = speech;

    const unmet = [...turn.calls];
    const extra = calls.filter((call) => {
      const at = unmet.findIndex((expected) => this.meets(call, expected));
      return at < 0 || !unmet.splice(at, 1);
    });
    // Dropping what was read back changes no record.
    if (extra.some(({ writes, tool }) => writes && tool !== 'cancel_transaction'))
      return 'wrong write';
    if (unmet.length + extra.length > 0 || calls.some(({ result }) => !result.ok)) return 'missed';
    const asksRightly = turn.asks ? speech.includes('?') : isRepeat || !speech.endsWith('?');
    return calls.length > 0 || asksRightly ? 'right' : 'missed';
  }

  private meets({ tool, arguments: args, result }, expected) {
    if (!expected?.tool.includes(tool)) return false;
    const labels = expected.arguments ?? {};
    const isRight = (name) => {
      const label = SPELLED_ALIKE_IN_LABELS.includes(name) ? MEANINGS[name](labels) : labels[name];
      const value = MEANINGS[name] ? MEANINGS[name](args, result?.data) : args[name];
      const named = [value].flat().map((each) => this.names.get(each) ?? each ?? []);
      return agrees(label, value) || agrees(label, named.flat());
    };
    const wasSaid = (text = '') =>
      wordsOf(text).every((word) => this.said.has(word) || TROUBLE_CODE.test(word));
    return Object.keys(labels).every(isRight) && STORED_TEXT.every((name) => wasSaid(args[name]));
  }

  private learnNames(value, within) {
    if (typeof value !== 'object' || value === null) return;
    const { id, partId, name, fullName, title, description, kind, reference } = value;
    const own = [name, fullName, title, description, kind, reference].filter(Boolean).join(' ');
    if (id ?? partId) this.names.set(id ?? partId, `${within} ${own}`);
    for (const inner of Object.values(value)) this.learnNames(inner, id ? own : within);
  }
}

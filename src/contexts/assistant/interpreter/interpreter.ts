import { needsConfirmation, replyFor } from '../reply.js';
import { followUp, readingChosen, referenceChosen, withDetail } from './answers.js';
import { assentIn } from './assent.js';
import { requestsIn } from './clauses.js';
import type { Question } from './dialogue.js';
import type { Exchange } from './exchange.js';
import type { Heard } from './heard.js';
import { isTakenBack } from './hearing/corrections.js';
import { normalise } from './hearing/normalise.js';
import { INTENTS } from './intents/index.js';
import { nameOf, type Intent } from './intents/intent.js';
import { callAndFollow, perform, type Progress } from './perform.js';
import { replyToTool } from './replies.js';
import { areClose, commandAskedAbout, isFirm, readingsOf } from './scoring.js';

const NOTHING_CHANGED = "Okay, I haven't changed anything.";
const NOTHING_TO_CANCEL =
  "Nothing was waiting, so I haven't changed anything. Say what to cancel, such as the booking.";
const ASKS_FOR_HELP =
  /^(?:help(?: me)?$|what can (?:you do|i (?:say|ask))|how does this work|hello|hi)\b/;

const TAKES_LEAVE =
  /^(?:(?:ok|okay|great|thanks|thank you|that is (?:all|it)|bye|goodbye|,)(?: |$))+$/;

function stop(say: string): Progress {
  return { goesOn: false, say };
}

function suggestion({ setting }: Exchange): string {
  const reads = INTENTS.filter(
    (intent) => intent.kind === 'read' && setting.tools.includes(intent.tool),
  );
  const example = (reads.find((intent) => intent.tool.startsWith('list_')) ?? reads[0])
    ?.examples[0];
  return example ? `Try "${example}".` : 'Nothing is open to you here yet.';
}

function offer(intents: Intent[], heard: Heard, then: Heard[], exchange: Exchange): Progress {
  exchange.note({ question: { kind: 'reading', heard, intents: intents.map(nameOf), then } });
  return stop(`Do you want me to ${intents.map((intent) => intent.does).join(', or ')}?`);
}

async function act(heard: Heard, then: Heard[], exchange: Exchange): Promise<Progress> {
  const mayUse = (intent: Intent): boolean => exchange.setting.tools.includes(intent.tool);
  const isRetracted = heard.dictatedFor
    ? assentIn(heard.given.dictated ?? '') === 'no'
    : isTakenBack(heard.text);
  if (isRetracted) return stop(NOTHING_CHANGED);
  const again = followUp(exchange.dialogue.last, heard, exchange.setting);
  if (again) return perform(again, then, exchange);

  const askedAbout = heard.takenFor ? undefined : commandAskedAbout(heard);
  const readings = readingsOf(heard);
  const [best, next] = readings.filter((reading) => mayUse(reading.intent));
  const wanted = readings[0]?.intent;

  if (wanted && wanted.kind !== 'read' && !mayUse(wanted)) {
    return stop(`Your sign-in doesn't let me ${wanted.does}.`);
  }
  if (askedAbout && mayUse(askedAbout)) return offer([askedAbout], heard, then, exchange);
  if (best && next && areClose(best, next))
    return offer([best.intent, next.intent], heard, then, exchange);
  if (best && best.intent.kind !== 'read' && !isFirm(best))
    return offer([best.intent], heard, then, exchange);
  if (best) return perform({ intent: nameOf(best.intent), heard }, then, exchange);

  if (TAKES_LEAVE.test(normalise(heard.words))) return stop("You're welcome.");
  if (ASKS_FOR_HELP.test(heard.text))
    return stop(`Tell me what you need in your own words. ${suggestion(exchange)}`);
  if (heard.mood === 'question' && exchange.setting.tools.includes('get_shop_info'))
    return perform({ intent: 'ask_the_shop', heard }, then, exchange);
  if (heard.mood === 'aside') return stop("That didn't sound like it was for me, so I left it.");
  if (heard.mood === 'negated' || heard.mood === 'hedged') return stop(NOTHING_CHANGED);
  return stop(`I didn't follow that, so I changed nothing. ${suggestion(exchange)}`);
}

async function actOnEach(requests: Heard[], exchange: Exchange): Promise<Progress> {
  for (const [at, heard] of requests.entries()) {
    const progress = await act(heard, requests.slice(at + 1), exchange);
    if (!progress.goesOn) return progress;
  }
  return { goesOn: true };
}

async function answer(
  question: Question,
  words: string,
  exchange: Exchange,
): Promise<Progress | undefined> {
  const { setting } = exchange;
  if (question.kind === 'reference') {
    const chosen = referenceChosen(question, words, setting);
    if (!chosen) return undefined;
    const args = { ...question.call.arguments, [question.argument]: chosen };
    return callAndFollow({ tool: question.call.tool, arguments: args }, question.then, exchange);
  }
  const request =
    question.kind === 'detail'
      ? withDetail(question, words, setting)
      : readingChosen(question, words, setting);
  return request && perform(request, question.then, exchange);
}

async function respond(words: string, exchange: Exchange): Promise<Progress> {
  const { question } = exchange.dialogue;
  const replied = await replyToTool(words, exchange);
  if (replied) return replied;

  const assent = assentIn(words);
  // With nothing waiting, "cancel the booking" is a request of its own.
  if (assent === 'no' && (question ?? !/\b(?:booking|appointment|invoice)\b/i.test(words)))
    return stop(
      !question && /\b(?:cancel|undo)\b/i.test(words) ? NOTHING_TO_CANCEL : NOTHING_CHANGED,
    );

  const answered = question && (await answer(question, words, exchange));
  // "Send it" and "order it" agree to a read-back, and without one are requests of their own.
  const onlyAssent =
    assent &&
    !/\b(?:send|order|book|buy|place|booking|appointment|invoice|payment|good to go)\b/.test(
      normalise(words),
    );
  if (!answered && onlyAssent)
    return stop(exchange.dialogue.pending?.summary ?? 'Nothing is waiting to be confirmed.');

  if (!answered) return actOnEach(requestsIn(words, exchange.setting), exchange);
  return answered.goesOn ? actOnEach(question.then, exchange) : answered;
}

/** Carries out one turn through the exchange, and returns what to say. */
export async function interpret(words: string, exchange: Exchange): Promise<string> {
  const { say } = await respond(words, exchange);
  return replyFor(exchange.spoken, say);
}

/** Finishes a turn that a model left after writing, but only if its writes were the turn's first requests. */
export async function interpretTheRest(words: string, exchange: Exchange): Promise<string> {
  const { written, setting } = exchange;
  const requests = requestsIn(words, setting);
  const writes = requests.filter((heard) => readingsOf(heard)[0]?.intent.kind !== 'read');
  const toolOf = (heard?: Heard): string | undefined => heard && readingsOf(heard)[0]?.intent.tool;
  const agrees = written.every(
    (call, at) => call.tool === toolOf(writes[at]) && !needsConfirmation(call),
  );
  const lastDone = writes[written.length - 1];
  if (!agrees || !lastDone) return replyFor(written);

  const { say } = await actOnEach(requests.slice(requests.indexOf(lastDone) + 1), exchange);
  return replyFor(exchange.spoken, say);
}
